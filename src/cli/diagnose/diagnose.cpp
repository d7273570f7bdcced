#include <array>

#include "cli/diagnose/report.hpp"
#include "cli/display/output.hpp"
#include "cli/input.hpp"
#include "cli/options.hpp"
#include "core/limits.hpp"

namespace keypad::cli {
namespace {

constexpr Option answer_option{"--answer", "N", "The total that your solver printed (required)"};
constexpr Option robots_option{one_count_option.name, "R",
                               "The robot count you meant (default 2 or 25, whichever is nearer)"};
constexpr std::array options{answer_option, robots_option, json_option};

constexpr std::array examples{
    Example{"keypad-solve diagnose input.txt --answer 175396398527088", "Why is it too high?"},
};

Integer answer_from(const Arguments& arguments) {
  const std::optional<std::string_view> text = arguments.value(answer_option);
  if (!text) throw Error("diagnose needs --answer N: the total that your solver printed");
  if (text->starts_with('-')) return -parse_decimal(text->substr(1), answer_option.name);
  return parse_decimal(*text, answer_option.name);
}

Status run(const Arguments& arguments, Output& output) {
  const Integer answer = answer_from(arguments);
  const Robots given = one_count(arguments, diagnose_command, limits::diagnosed_robots);
  InputFile file(input_paths(diagnose_command, arguments).front());
  const Puzzle puzzle = Puzzle::read(file, tell);
  const Diagnosis diagnosis =
      diagnose(puzzle, answer, arguments.has(robots_option) ? std::optional(given) : std::nullopt);
  output.write(arguments.has(json_option) ? to_json(diagnosis) + '\n'
                                          : describe_causes(diagnosis, "It is"));
  return diagnosis.direction == Diagnosis::Direction::right ? Status::success : Status::mismatch;
}

}  // namespace

constinit const Command diagnose_command{
    "diagnose",
    "Find the mistakes that would give your solver's wrong total, without telling the right one.",
    {"[FILE]", Operands::Kind::paths, 0, 1},
    options,
    examples,
    run};

}  // namespace keypad::cli
