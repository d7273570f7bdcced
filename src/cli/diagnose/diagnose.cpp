
#include <array>
#include <cmath>

#include "cli/diagnose/claims.hpp"
#include "cli/diagnose/report.hpp"
#include "cli/display/terminal.hpp"
#include "cli/input.hpp"
#include "cli/options.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "keypad/solve.hpp"
#include "os/path.hpp"

namespace keypad::cli {
namespace {

using Direction = Diagnosis::Direction;

constexpr Option answer_option{"--answer", "N",
                               "The total that your solver printed, or its presses for one code"};
constexpr Option robots_option{
    one_count_option.name, "R",
    "The robot count you meant (default 2 or 25, whichever fits better)"};
constexpr std::array options{answer_option, robots_option, json_option};

constexpr std::array examples{
    Example{"keypad-solve diagnose input.txt --answer 175396398527088", "Why is it too high?"},
    Example{"keypad-solve diagnose 379A --answer 68", "The presses for one code"},
    Example{"./solver | keypad-solve diagnose", "Codes with their presses, keys or complexities"},
};

struct Report {
  Diagnosis diagnosis;
  std::string text;
};

/// As solvers print it: `-5`, `184,716` or `229403562787554.0`.
Integer parse_answer(std::string_view given) {
  const bool is_negative = given.starts_with('-');
  const std::string_view text = given.substr(is_negative ? 1 : 0);
  const std::size_t length = grouped_digits(text);
  const std::string_view rest = text.substr(length);
  // Three zeros after a point may be a group of thousands.
  const bool is_whole =
      length > 0 && (rest.empty() || (rest.starts_with(".0") &&
                                      rest.find_first_not_of('0', 1) == std::string_view::npos &&
                                      (rest.size() != 4 || length > 3)));
  return parse_decimal(is_whole ? replaced(text.substr(0, length), ",", "") : given,
                       answer_option.name) *
         (is_negative ? -1 : 1);
}

bool are_codes(const std::vector<std::string>& operands) {
  return !is_present(os::path_of(operands[0])) && looks_like_codes(operands[0]);
}

Puzzle puzzle_from(const Arguments& arguments) {
  const std::vector<std::string> operands = input_paths(diagnose_command, arguments);
  if (are_codes(operands)) return Puzzle::read(joined(operands, " "));
  if (operands.size() > 1)
    throw Error("unexpected argument " + quote(operands[1]) +
                "; diagnose takes one file, or codes");
  InputFile file(operands[0]);
  return Puzzle::read(file, tell);
}

std::string verdict_line(Direction direction, const std::string& text) {
  return painted(direction == Direction::right ? Ink::good : Ink::bad, paragraph(text));
}

Report diagnose_claims(const std::vector<Claim>& claims) {
  const Robots robots = claims.front().robots;
  std::vector<Observation> observations;
  std::vector<Diagnosis::WrongCode> wrong;
  Report report;
  for (const auto& [text, part, measure, number, distance] : claims) {
    const Code code = Code::parse(text);
    const bool is_presses = measure == Claim::Measure::presses;
    const Direction direction =
        direction_of(number, presses(code, robots) * (is_presses ? 1 : code.value()));
    report.text +=
        verdict_line(direction, formatted("{}: {}, read as its {}, is {} for {}.", text,
                                          abridged(number), is_presses ? "presses" : "complexity",
                                          to_string(direction), to_string(robots)));
    if (direction != Direction::right) wrong.push_back({text, direction});
    observations.push_back({Puzzle::of(code), number * (is_presses ? code.value() : 1)});
  }
  report.diagnosis = diagnose(observations, robots);
  report.diagnosis.codes = wrong;
  if (!wrong.empty()) report.diagnosis.direction = wrong.front().direction;
  report.text += describe_causes(report.diagnosis, claims.size() == 1 ? "It is" : "They are");
  return report;
}

std::string describe_codes(const Diagnosis& diagnosis) {
  std::vector<std::string_view> names;
  for (const Diagnosis::WrongCode& wrong : diagnosis.codes) names.push_back(wrong.code);
  if (names.empty()) return "";
  return paragraph(
      formatted("{} alone seems {}.", joined(names, ", "), to_string(diagnosis.direction)));
}

Report diagnose_total(const Puzzle& puzzle, const Integer& answer,
                      const std::optional<Robots>& robots) {
  const std::vector<Code> codes = puzzle.codes();
  if (codes.size() == 1) {
    const Claim claim = claim_of(codes[0].keys(), answer, robots);
    if (claim.measure == Claim::Measure::presses && claim.distance < std::log(8) && answer > 0)
      return diagnose_claims({claim});
  }
  const Diagnosis diagnosis = diagnose(puzzle, answer, robots);
  const std::string headline = formatted(
      "{}{} is {} for {}.", abridged(answer), codes.size() == 1 ? ", read as the total," : "",
      to_string(diagnosis.direction), to_string(diagnosis.robots));
  return {diagnosis, verdict_line(diagnosis.direction, headline) +
                         (codes.size() == 1 ? "" : describe_codes(diagnosis)) +
                         describe_causes(diagnosis, "It is")};
}

Report report_on(const Arguments& arguments) {
  std::optional<Robots> robots;
  if (arguments.has(robots_option))
    robots = one_count(arguments, diagnose_command, limits::diagnosed_robots);
  if (const auto given = arguments.value(answer_option)) {
    const Integer answer = parse_answer(*given);
    return diagnose_total(puzzle_from(arguments), answer, robots);
  }
  const std::vector<std::string> operands = input_paths(diagnose_command, arguments);
  if (operands.size() > 1 || are_codes(operands)) {
    const std::string text = joined(operands, " ");
    Cursor cursor(text, "<arguments>");
    return diagnose_claims(read_claims(cursor, robots));
  }
  InputFile file(operands[0]);
  Cursor cursor(file);
  return diagnose_claims(read_claims(cursor, robots));
}

Status run(const Arguments& arguments, Output& output) {
  const Report report = report_on(arguments);
  output.write(arguments.has(json_option) ? to_json(report.diagnosis) + '\n' : report.text);
  return report.diagnosis.direction == Direction::right ? Status::success : Status::mismatch;
}

}  // namespace

constinit const Command diagnose_command{
    "diagnose",
    "Find the mistakes that would give your solver's wrong total or presses, without telling the "
    "right ones.",
    {"[FILE | CODE...]", Operands::Kind::paths, 0, Operands::any_number},
    options,
    examples,
    run};

}  // namespace keypad::cli
