#include "cli/judge/report.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;
using Stage = judge::Exam::Stage;

constexpr Word longest_time = 86'400;

constexpr Option parts_option{"--robots", "LIST",
                              "The totals that the solver prints (default 2,25)"};
constexpr Option project_option{"--project", "DIR",
                                "The folder to copy (default the git work tree, or this folder)"};
constexpr Option input_path_option{"--input-path", "REL",
                                   "Where the solver reads its input, if the project has none yet"};
constexpr Option timeout_option{
    "--timeout", "SECONDS",
    "The time allowed for each run (default 180 at first, then 10 or more)"};
constexpr Option time_option{"--time", "SECONDS",
                             "The time for testing, and the same again for measuring (default 30)"};
constexpr Option seed_option{"--seed", "S",
                             "Picks how the codes are dealt into inputs (default 1)"};

judge::Parts parts_from(const Arguments& arguments) {
  const RobotList counts =
      RobotList::parse(arguments.value(parts_option).value_or("2,25"), parts_option.name);
  judge::Parts parts;
  while (parts.size() < counts.size())
    parts.push_back(counts[parts.size()].at_most(limits::simulated_robots, judge_command.name));
  return parts;
}

Word seed_from(const Arguments& arguments) {
  const std::string_view text = arguments.value(seed_option).value_or("1");
  if (const Integer seed = parse_count(text, seed_option.name); fits_word(seed))
    return to_word(seed);
  fail("--seed: {} is not from 0 to {}", quote(text), with_commas(~Word{0}));
}

judge::Brief brief_from(const Arguments& arguments) {
  std::error_code ignored;
  std::optional<fs::path> root;
  if (const auto named = arguments.value(project_option)) {
    root = os::real_path(os::path_of(*named));
    if (!root || !fs::is_directory(*root, ignored))
      fail("--project: {} is not a folder", quote(*named));
  }
  judge::Brief brief{arguments.operands, judge::Project::find(root), parts_from(arguments),
                     deal_trials(seed_from(arguments)),
                     os::Seconds(arguments.amount(time_option, longest_time).value_or(30))};
  if (const auto seconds = arguments.amount(timeout_option, longest_time))
    brief.timeout = os::Seconds(*seconds);
  if (const auto given = arguments.value(input_path_option)) {
    const fs::path path = os::tidy(brief.project.here / os::path_of(*given));
    if (!judge::holds(brief.project.root, path) || !os::path_of(*given).has_filename() ||
        fs::is_directory(path, ignored))
      fail("--input-path: {} must name a file inside the project, {}; --project can widen that",
           quote(*given), brief.project.root);
    brief.input_path = path;
  }
  return brief;
}

void show_stage(Stage stage, const judge::Judgement& known) {
  constexpr std::array<std::string_view, 5> names{
      "running it as it stands", "finding how it takes its codes", "testing", "measuring the fault",
      "looking for the code at fault"};
  progress::begin(stage == Stage::testing
                      ? formatted("{} codes have passed", known.record.codes_passed().size())
                      : std::string(names[static_cast<std::size_t>(stage)]));
}

Status run_judge(const Arguments& arguments) {
  const bool in_json = arguments.has(json_option);
  progress::begin("copying the project");
  judge::Exam exam(brief_from(arguments), show_stage);
  const judge::Judgement& known = exam.judgement();
  std::string verdict;
  try {
    exam.test();
    verdict = describe_verdict(exam);
    if (!in_json) output::write(verdict);
    output::flush();
    exam.inquire();
  } catch (const os::Interrupted&) {
    output::write(in_json           ? to_json(known, true) + '\n'
                  : verdict.empty() ? describe_so_far(known)
                                    : "Interrupted before the cause was found.\n");
    output::abandon();
    throw;
  }
  const std::size_t room = most_report_lines - std::min(lines_in(verdict), 20UZ);
  output::write(in_json ? to_json(known, false) + '\n' : describe_inquiry(exam, room));
  return known.verdict == judge::Verdict::right ? Status::success : Status::mismatch;
}

}  // namespace

const Command judge_command{
    "judge",
    "Test any solver against the exact answers, and measure what is wrong with it.",
    {"-- COMMAND [ARG...]", Operands::Kind::command, 1, Operands::any_number},
    {parts_option, project_option, input_path_option, time_option, timeout_option, seed_option,
     json_option},
    {{"keypad-solve judge -- cargo run --release", "The command that you already run"},
     {"keypad-solve judge --robots 2 -- python3 day21.py", "A solver of part 1 alone"},
     {"keypad-solve judge --json -- ./solver \"{}\"", "{} stands for the input file"}},
    run_judge};

}  // namespace keypad::cli
