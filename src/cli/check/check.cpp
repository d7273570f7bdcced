#include "cli/check/files.hpp"
#include "cli/input.hpp"
#include "input/answers.hpp"

namespace keypad::cli {
namespace {

struct Score {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t skipped = 0;
};

std::vector<KnownAnswer> known_answers(const CheckedInput& checked) {
  std::vector<KnownAnswer> answers;
  for (const auto& [path, part] : checked.answers) {
    File file(path.string());
    Cursor cursor(file);
    answers.append_range(read_answers(cursor, part));
  }
  return answers;
}

/// `1:` and `2:` are robot counts, though they are easily meant as parts.
std::string note_on_parts(const KnownAnswer& known, const Tally& tally) {
  const std::size_t count = known.robots.count;
  if (!known.names_a_count || count < 1 || count > 2 ||
      known.total != total(tally, count == 1 ? part_1 : part_2))
    return "";
  return formatted(
      "      '{0}:' is a robot count. That total is right for part {0}: write 'Part {0}:' for "
      "it.\n",
      count);
}

void check(const CheckedInput& checked, Score& score) {
  const auto report = [&](Ink ink, std::string_view verdict, const std::string& more) {
    output::write(formatted("{}  {}{}\n", painted(ink, verdict), checked.input, more));
  };
  if (!checked.reason_to_skip.empty()) {
    ++score.skipped;
    return report(Ink::faint, "skip", ": " + checked.reason_to_skip);
  }

  const std::vector<KnownAnswer> answers = known_answers(checked);
  RobotList robots;
  for (const KnownAnswer& answer : answers) robots.append(BigRobots::of(answer.robots));
  const Solver solver(std::move(robots));
  const Tally tally = tally_inputs({checked.input.string()});

  progress::begin("checking");
  solver.for_each_total(tally, [&](std::size_t index, const Integer& total) {
    const KnownAnswer& known = answers[index];
    ++(total == known.total ? score.passed : score.failed);
    if (total == known.total) return report(Ink::good, "pass", formatted(", {}", known.robots));
    report(Ink::bad, "FAIL",
           formatted(", {}: expected {}, actual {}", known.robots, known.total, total));
    output::write(note_on_parts(known, tally));
  });
}

Status run_check(const Arguments& arguments) {
  Score score;
  for (const CheckedInput& checked : find_checked_inputs(arguments.operands)) {
    check(checked, score);
    output::flush();
  }
  if (score.passed + score.failed == 0)
    fail("no cases to check: {} found, and skipped as listed\n{}",
         counted(score.skipped, "file was", "files were"), how_to_give_answers);
  output::write(formatted("{} passed, {} failed", score.passed, score.failed));
  output::write(score.skipped > 0 ? formatted(", {} skipped\n", score.skipped) : "\n");
  return score.failed > 0 ? Status::mismatch : Status::success;
}

}  // namespace

const Command check_command{
    "check",
    "Check inputs, or folders of them, against the known answers in NAME.answers beside NAME.txt.",
    {"PATH...", Operands::Kind::paths, 1, Operands::any_number},
    {},
    {{"keypad-solve day21.txt > day21.answers", "Record today's answers"},
     {"keypad-solve check inputs/", "Check every input under a folder"}},
    run_check};

}  // namespace keypad::cli
