#include "judge/verdict.hpp"

#include <algorithm>
#include <map>

namespace keypad::judge {

std::optional<Integer> Record::total_in(const Run& run, std::size_t part) const {
  const std::optional<Place>& place = places[part];
  if (!place) return std::nullopt;
  const Integer right = parts[part].total(run.trial);
  std::optional<Integer> total = run.total_at(*place, right);
  if (!total || total == right || place->label) return total;
  // When a total is missing, or after a crash, some other number slides into its place.
  const bool is_another = std::ranges::any_of(
      parts, [&](const Part& other) { return total == other.total(run.trial); });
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
    if (total && total != parts[part].total(run.trial)) return Outcome::wrong;
    is_missing = is_missing || (places[part] && !total);
  }
  if (run.timed_out()) return is_cut_short && !is_missing ? Outcome::passed : Outcome::timed_out;
  if (is_missing)
    return run.process.ended_well() && usual_status != 0 ? Outcome::silent : Outcome::broke;
  return run.process.ended_well() || tests_its_answers ? Outcome::passed : Outcome::bad_status;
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

std::vector<Code> Record::codes_passed(std::optional<std::size_t> part) const {
  std::map<Word, Code> by_value;
  for (const Run& run : runs) {
    bool is_right = found_in(places) > 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (part ? i == part : places[i].has_value())
        is_right = is_right && total_in(run, i) == parts[i].total(run.trial);
    }
    for (const Code code : is_right ? run.trial : Trial())
      by_value.emplace(code.word_value(), code);
  }
  std::vector<Code> codes;
  codes.reserve(by_value.size());
  for (const auto& entry : by_value) codes.push_back(entry.second);
  return codes;
}

bool Record::covers_every_move() const {
  NumericTable<bool> made;
  for (const Code code : codes_passed()) code.for_each_move([&](Move move) { made[move] = true; });
  bool covers = true;
  for (const Move move : numeric_pad.moves())
    covers = covers && (made[move] || move.from == move.to);
  return covers;
}

Verdict Record::verdict() const {
  if (found_in(places) == 0) return Verdict::untested;
  if (const Run* const run = failure()) {
    if (outcome_of(*run) == Outcome::wrong) return Verdict::wrong;
    return run->timed_out() ? Verdict::slow : Verdict::crashed;
  }
  if (is_cut_short) return Verdict::slow;
  return found_in(places) == parts.size() && covers_every_move() ? Verdict::right
                                                                 : Verdict::untested;
}

}  // namespace keypad::judge
