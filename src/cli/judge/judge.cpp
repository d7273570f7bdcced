#include <fmt/format.h>

#include <array>

#include "cli/display/output.hpp"
#include "cli/display/progress.hpp"
#include "cli/display/terminal.hpp"
#include "cli/judge/examiner.hpp"
#include "cli/judge/report.hpp"
#include "cli/options.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "keypad/solve.hpp"

namespace keypad::cli {
namespace {

constexpr Word longest_timeout = 86'400;

constexpr Option robots_option{"--robots", "LIST",
                               "The totals that the solver prints (default 2,25)"};
constexpr Option seed_option{"--seed", "S",
                             "Picks how the codes are dealt into inputs (default 1)"};
constexpr Option timeout_option{"--timeout", "SECONDS",
                                "The time allowed for each run (default 10)"};
constexpr Option input_path_option{"--input-path", "REL",
                                   "Run the command in a scratch folder, with the input at REL"};
constexpr std::array options{robots_option, seed_option, timeout_option, input_path_option};

constexpr std::array examples{
    Example{"keypad-solve judge -- python3 day21.py {}", "{} stands for the input file"},
    Example{"keypad-solve judge --robots 25 -- ./part2", "Without {}, the input goes to stdin"},
    Example{"keypad-solve judge --input-path input/21.txt -- ./aoc 21",
            "A solver with a fixed path"},
};

Exam exam_from(const Arguments& arguments) {
  Exam exam;
  exam.command = arguments.operands;
  if (const auto path = arguments.value(input_path_option)) exam.input_path = *path;
  exam.timeout = Seconds(positive_amount(arguments, timeout_option, longest_timeout, 10));
  exam.trials = plan_trials(bounded_count(arguments, seed_option, 0, ~Word{0}, 1));

  const RobotList counts =
      RobotList::parse(arguments.value(robots_option).value_or("2,25"), robots_option.name);
  counts.largest().at_most(limits::simulated_robots, judge_command.name);
  for (Prices& prices : Solver(counts).prices()) {
    exam.parts.push_back({Robots{counts[exam.parts.size()].count.get_ui()}, std::move(prices)});
  }
  return exam;
}

Status run(const Arguments& arguments, Output& output) try {
  const Exam exam = exam_from(arguments);
  if (const std::optional<Failure> failure = examine(exam)) {
    output.write(describe(*failure, exam));
    return Status::mismatch;
  }
  output.write(painted(Ink::good, fmt::format("All {} inputs passed, covering all 1,000 codes.\n",
                                              exam.trials.size())));
  return Status::success;
} catch (const std::system_error& error) {
  throw Error("cannot start " + quote(arguments.operands.front()) + ": " + error.code().message());
}

}  // namespace

constinit const Command judge_command{
    "judge",
    "Test any solver against the exact answers, and narrow a fault down to one code.",
    {"-- COMMAND [ARG...]", Operands::Kind::command, 1, Operands::any_number},
    options,
    examples,
    run};

}  // namespace keypad::cli
