#include "cli/judge/examiner.hpp"

#include <algorithm>
#include <set>

#include "cli/display/progress.hpp"
#include "cli/judge/printed_numbers.hpp"
#include "cli/judge/scratch.hpp"
#include "core/text.hpp"
#include "keypad/read.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;

/// In the scratch folder, `./solver` and `solve.py` must still mean the user's files.
std::string anchored(const std::string& word, bool is_program, const fs::path& input_path) {
  const fs::path path = fs::path(word).lexically_normal();
  std::error_code ignored;
  const bool is_path = is_program ? word.find('/') != std::string::npos
                                  : fs::is_regular_file(path, ignored) ||
                                        word.find_first_of("/.") != std::string::npos;
  const bool holds_input =
      path != "." &&
      (input_path.lexically_normal() / "").string().starts_with((path / "").string());
  return is_path && !holds_input && fs::exists(path, ignored) ? fs::absolute(word).string() : word;
}

os::Launch plan_launch(const Exam& exam, const Scratch& scratch) {
  os::Launch launch{{}, exam.input_path ? scratch.folder() : "", scratch.input(), exam.timeout};
  for (const std::string& word : exam.command) {
    std::string filled = replaced(word, "{}", scratch.input().string());
    if (filled != word) launch.input = "";
    if (exam.input_path) filled = anchored(filled, launch.command.empty(), *exam.input_path);
    launch.command.push_back(filled);
  }
  return launch;
}

void mark_printed(std::vector<Attempt::Expected>& expected, std::string_view output) {
  std::set<std::string> missing;
  for (const Attempt::Expected& each : expected) missing.insert(decimal(each.total));
  for_each_printed_number(output, [&](const std::string& number) { missing.erase(number); });
  for (Attempt::Expected& each : expected) each.printed = !missing.contains(decimal(each.total));
}

/// A solver that keys its results by code counts a repeated one once, which is no fault here.
bool passes_counting_once(const Attempt& attempt) {
  std::vector<Attempt::Expected> once = attempt.expected;
  for (Attempt::Expected& each : once) each.total /= to_integer(attempt.trial.size());
  mark_printed(once, attempt.run.output);
  return attempt.ran_cleanly() && std::ranges::all_of(once, &Attempt::Expected::printed);
}

}  // namespace

bool Attempt::passed() const {
  return ran_cleanly() && std::ranges::all_of(expected, &Expected::printed);
}

std::optional<Failure> examine(const Exam& exam) {
  os::Supervisor supervisor;
  const Scratch scratch(exam.input_path.value_or("input.txt"));
  const os::Launch launch = plan_launch(exam, scratch);

  const auto attempt_at = [&](const Trial& trial) {
    const std::string input = spell(trial, '\n');
    scratch.lay_out(input);
    Attempt attempt{trial, supervisor.run(launch), {}};
    const Tally tally = read_tally(input);
    for (const Exam::Part& part : exam.parts)
      attempt.expected.push_back({part.prices.total(tally)});
    mark_printed(attempt.expected, attempt.run.output);
    return attempt;
  };

  progress::begin("judging");
  for (std::size_t index = 0; index < exam.trials.size(); ++index) {
    progress::report(static_cast<double>(index) / static_cast<double>(exam.trials.size()));
    Failure failure{index, attempt_at(exam.trials[index]), {}};
    if (failure.attempt.passed()) continue;

    progress::begin("narrowing down a failure");
    for (const Word value : failure.attempt.trial) {
      Trial repeated{};
      repeated.fill(value);
      Attempt alone = attempt_at(repeated);
      const Run& first = failure.attempt.run;
      if (!alone.passed() && alone.run.end == first.end && alone.run.status == first.status &&
          !passes_counting_once(alone)) {
        failure.narrowed = std::move(alone);
        break;
      }
    }
    return failure;
  }
  return std::nullopt;
}

}  // namespace keypad::cli
