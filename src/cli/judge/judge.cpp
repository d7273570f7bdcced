#include <array>

#include "cli/judge/exam.hpp"
#include "cli/judge/report.hpp"
#include "cli/options.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "keypad/solve.hpp"
#include "os/path.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;

constexpr Word longest_timeout = 86'400;

constexpr Option robots_option{"--robots", "LIST",
                               "The totals that the solver prints (default 2,25)"};
constexpr Option project_option{"--project", "DIR",
                                "The folder to copy (default the git work tree, or this folder)"};
constexpr Option input_path_option{"--input-path", "REL",
                                   "Where the solver reads its input, if the project has none yet"};
constexpr Option timeout_option{
    "--timeout", "SECONDS",
    "The time allowed for each run (default 180 at first, then 10 or more)"};
constexpr Option seed_option{"--seed", "S",
                             "Picks how the codes are dealt into inputs (default 1)"};
constexpr std::array options{robots_option,  project_option, input_path_option,
                             timeout_option, seed_option,    json_option};

constexpr std::array examples{
    Example{"keypad-solve judge -- cargo run --release", "The command that you already run"},
    Example{"keypad-solve judge --robots 2 -- python3 day21.py", "A solver of part 1 alone"},
    Example{"keypad-solve judge --json -- ./solver {}", "{} stands for the input file"},
};

Brief brief_from(const Arguments& arguments) {
  Brief brief{arguments.operands, Project::find(arguments.value(project_option)), {}, {}};
  if (arguments.has(timeout_option))
    brief.timeout = Seconds(positive_amount(arguments, timeout_option, longest_timeout, 0));
  if (const auto given = arguments.value(input_path_option)) {
    const fs::path path = (brief.project.here / os::path_of(*given)).lexically_normal();
    std::error_code ignored;
    if (!brief.project.holds(path) || !path.has_filename() || fs::is_directory(path, ignored)) {
      throw Error("--input-path: " + quote(*given) + " must name a file inside the project, " +
                  escaped(brief.project.root.string()) + "; --project can widen that");
    }
    brief.input_path = path;
  }
  return brief;
}

std::vector<Part> parts_from(const Arguments& arguments) {
  const RobotList counts =
      RobotList::parse(arguments.value(robots_option).value_or("2,25"), robots_option.name);
  counts.largest().at_most(limits::simulated_robots, judge_command.name);
  std::vector<Part> parts;
  for (Prices& prices : Solver(counts).prices()) {
    parts.push_back({Robots{to_word(counts[parts.size()].count)}, std::move(prices)});
  }
  return parts;
}

Status run(const Arguments& arguments, Output& output) {
  const std::vector<Trial> trials =
      deal_trials(bounded_count(arguments, seed_option, 0, ~Word{0}, 1));
  Examinee examinee(brief_from(arguments), parts_from(arguments));
  const bool in_json = arguments.has(json_option);

  const Result result = examine(examinee, trials);
  if (!in_json) output.write(describe_verdict(result, examinee, trials.size()));
  output.flush();

  const Inquiry inquiry = inquire(examinee, result, trials);
  examinee.runner().throw_if_interrupted();
  output.write(in_json ? to_json(result, inquiry) + '\n' : describe_inquiry(inquiry, examinee));
  return result.verdict == Result::Verdict::right ? Status::success : Status::mismatch;
}

}  // namespace

constinit const Command judge_command{
    "judge",
    "Test any solver against the exact answers, and measure what is wrong with it.",
    {"-- COMMAND [ARG...]", Operands::Kind::command, 1, Operands::any_number},
    options,
    examples,
    run};

}  // namespace keypad::cli
