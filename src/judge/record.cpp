#include "judge/record.hpp"

namespace keypad::judge {

std::optional<Integer> Record::total_in(const Run& run, std::size_t part) const {
  const std::optional<Place>& place = places[part];
  if (!place) return std::nullopt;
  const Integer& right = run.rights[part];
  std::optional<Integer> total = run.total_at(*place, right);
  if (!total || total == right || place->label) return total;
  // When a total is missing, or after a crash, some other number slides into its place.
  const bool is_another = contains(run.rights, *total);
  const bool ended_as_usual = run.timed_out() ? is_cut_short
                                              : run.process.end == os::Result::End::exited &&
                                                    run.process.status == usual_status;
  return is_another || !ended_as_usual || (usual_status != 0 && !is_within(30, *total, right))
             ? std::nullopt
             : total;
}

Outcome Record::outcome_of(const Run& run) const {
  if (run.process.end == os::Result::End::flooded) return Outcome::broke;
  bool is_missing = false;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const std::optional<Integer> total = total_in(run, part);
    if (total && total != run.rights[part]) return Outcome::wrong;
    is_missing = is_missing || (places[part] && !total);
  }
  if (run.timed_out()) return is_cut_short && !is_missing ? Outcome::passed : Outcome::timed_out;
  if (is_missing) return run.ended_well() && usual_status != 0 ? Outcome::silent : Outcome::broke;
  return run.ended_well() || tests_its_answers ? Outcome::passed : Outcome::bad_status;
}

const Run* Record::failure() const {
  const Run* worst = nullptr;
  Outcome worst_outcome = Outcome::silent;
  for (const Run& run : runs) {
    const Outcome outcome = run.trial.size() == trial_size ? outcome_of(run) : Outcome::passed;
    if (outcome > worst_outcome) std::tie(worst, worst_outcome) = std::pair(&run, outcome);
  }
  return worst;
}

std::set<Code> Record::codes_passed(std::optional<std::size_t> part) const {
  std::set<Code> codes;
  for (const Run& run : runs) {
    bool is_right = has_a_total();
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (part ? i == part : places[i].has_value())
        is_right = is_right && total_in(run, i) == run.rights[i];
    }
    if (is_right) codes.insert(run.trial.begin(), run.trial.end());
  }
  return codes;
}

bool Record::covers_every_move() const {
  NumericTable<bool> made;
  for (const Code code : codes_passed()) code.for_each_move([&](Move move) { made[move] = true; });
  return std::ranges::all_of(numeric_pad.moves(),
                             [&](Move move) { return made[move] || move.from == move.to; });
}

Verdict Record::verdict() const {
  if (!has_a_total()) return Verdict::untested;
  if (const Run* const run = failure()) {
    if (outcome_of(*run) == Outcome::wrong) return Verdict::wrong;
    return run->timed_out() ? Verdict::slow : Verdict::crashed;
  }
  if (is_cut_short) return Verdict::slow;
  return has_every_total() && covers_every_move() ? Verdict::right : Verdict::untested;
}

}  // namespace keypad::judge
