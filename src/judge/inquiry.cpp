// What more runs tell of a failure.
#include "evidence/table.hpp"
#include "judge/exam.hpp"

namespace keypad::judge {
namespace {

/// Each file's table of routes, and all as one, since a pad may have a file of its own.
std::vector<Replacements> tables_in(const Copy& copy, const Project& project) {
  constexpr std::size_t most_tables = 8;
  std::vector<Replacements> tables;
  for (const Path& path : copy.own_texts) {
    const std::string text = head_of(path, Copy::longest_text / 4);
    if (!text.contains('^') || tables.size() == most_tables) continue;
    if (Replacements routes = read_table(text, project.name_of(path)).routes(); !routes.empty())
      tables.push_back(std::move(routes));
  }
  if (tables.size() > 1) tables.push_back(std::ranges::to<Replacements>(std::views::join(tables)));
  return tables;
}

/// Which of a code's three digits are the same.
std::array<bool, 3> repeats_in(Code code) {
  const std::string_view digits = code.digits();
  return {digits[0] == digits[1], digits[1] == digits[2], digits[0] == digits[2]};
}

}  // namespace

void Exam::measure_faults() {
  on_stage_(Stage::measuring, known_);
  start_clock(brief_.time);
  const auto reading_of = [&](const Run& run) {
    Reading reading{run.trial, {}};
    for (std::size_t part = 0; part < brief_.parts.size(); ++part) {
      const std::optional<Integer>& total =
          reading.totals.emplace_back(record_.total_in(run, part));
      const bool may_matter =
          total && record_.total_in(*known_.failure, part) != known_.failure->rights[part];
      if (const auto presses = may_matter ? run.presses_behind(*total) : std::nullopt)
        reading.presses[part] = *presses;
    }
    return reading;
  };
  const auto ask = [&](const Trial& trial) {
    const Seconds for_a_long_run = std::max(time_left() / 4, 2 * usual_time());
    return reading_of(
        run(trial, trial.size() > trial_size ? std::optional(for_a_long_run) : std::nullopt));
  };
  Interview interview{
      brief_.parts, {}, brief_.trials, ask, [&] { return time_left() > Seconds(); }};
  for (const Run& run : record_.runs) {
    if (run.trial.size() == trial_size) interview.readings.push_back(reading_of(run));
  }
  interview.leads = tables_in(runner_.copy(), brief_.project);

  // Keys are evidence of its routes only if their lengths make its total.
  const Paste keys = paste_if_any(known_.failure->text(), "", {});
  Integer by_keys;
  for (const Code code : known_.failure->trial) {
    const auto lengths = keys.lengths_by_code.find(code.keys());
    if (lengths != keys.lengths_by_code.end())
      by_keys += to_integer(*lengths->second.rbegin()) * code.value();
  }
  if (by_keys == record_.total_in(*known_.failure, 0) && by_keys != known_.failure->rights[0])
    interview.faults = keys.faults;
  known_.measurement = measure(std::move(interview));
}

/// A code is blamed only if it fails in two places among others that pass without it.
void Exam::blame_a_code() {
  const Run* const passing = first_that(record_.runs, [&](const Run& run) {
    return run.trial.size() == trial_size && record_.outcome_of(run) == Outcome::passed;
  });
  if (passing == nullptr) return;
  on_stage_(Stage::blaming, known_);
  start_clock(std::max(time_left(), brief_.time / 4));
  const Trial company = passing->trial;
  const Outcome failure = record_.outcome_of(*known_.failure);
  const auto fails_at = [&](Code code, std::size_t place) {
    Trial trial = company;
    trial[place] = code;
    const Seconds far_too_long = Seconds(2) + 10 * usual_time();
    return time_left() > Seconds() &&
           record_.outcome_of(run(trial, failure == Outcome::timed_out ? std::optional(far_too_long)
                                                                       : std::nullopt)) == failure;
  };
  const Code* const code = first_that(known_.failure->trial, [&](Code each) {
    return !contains(company, each) && fails_at(each, 1) && fails_at(each, 3);
  });
  if (code == nullptr) return;
  known_.blamed = *code;
  if (is_puzzle_shaped(*code)) return;

  // Whether its repeated digit is the cause.
  for (const Code other : one_input(brief_.trials)) {
    if (repeats_in(other) != repeats_in(*code) || other.digits()[0] == code->digits()[0] ||
        other.word_value() == 0)
      continue;
    if (!fails_at(other, 1)) return known_.alike.clear();
    known_.alike.push_back(other);
    if (known_.alike.size() == 3) return;
  }
}

void Exam::inquire() {
  if (known_.failure != nullptr && known_.verdict != Verdict::untested && !known_.own_fault) {
    if (known_.verdict != Verdict::wrong) start_clock(brief_.time);
    if (known_.verdict == Verdict::wrong && !known_.measurement) measure_faults();
    const auto is_steady = [](const Measurement::Finding& finding) {
      return finding.disagreeing.empty();
    };
    const bool is_steady_throughout =
        !known_.measurement || std::ranges::all_of(known_.measurement->findings, is_steady);
    if (record_.has_a_total() && is_steady_throughout) blame_a_code();
  }
  runner_.throw_if_interrupted();
}

}  // namespace keypad::judge
