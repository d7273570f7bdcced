#include "cli/input.hpp"
#include "cli/solve/rows.hpp"
#include "input/code_reader.hpp"

namespace keypad::cli {
namespace {

constexpr Option robots_option{
    "--robots", "LIST",
    "Robots on directional pads: 25, 2,25 or 0..25; 1e4 and 2^10 work too (default 2,25)"};
constexpr Option per_code_option{"--per-code", "",
                                 "First print a row for each code and robot count"};
constexpr Option expect_option{"--expect", "LIST",
                               "Exit 1 unless the totals are these, one for each robot count"};
constexpr Option mod_option{"--mod", "M",
                            "Print results modulo M; robot counts may then have 10,000 digits"};
constexpr Option method_option{
    "--method", "ordered|search",
    "Take the proven route for each move (default), or try every candidate"};

Settings settings_from(const Arguments& arguments) {
  const std::string_view method = arguments.value(method_option).value_or("ordered");
  if (method != "ordered" && method != "search")
    fail("--method: {} is neither 'ordered' nor 'search'", quote(method));
  Settings settings{method == "search" ? Method::search : Method::ordered, {}, {}};
  if (const auto modulus = arguments.value(mod_option))
    settings.modulus.emplace(parse_count(*modulus, mod_option.name));
  return settings;
}

std::vector<Integer> expected_totals(const Arguments& arguments, const Solver& solver) {
  const std::optional<std::string_view> list = arguments.value(expect_option);
  if (!list) return {};
  std::vector<Integer> totals = mapped(split(*list, ","), [&](std::string_view total) {
    return reduced(parse_decimal(total, expect_option.name), solver.modulus());
  });
  if (totals.size() == solver.robots().size()) return totals;
  fail(
      "--expect has {} for {}; give one for each count in --robots (2,25 by default), with no "
      "thousands commas",
      counted(totals.size(), "number", "numbers"),
      counted(solver.robots().size(), "robot count", "robot counts"));
}

Tally write_rows(const std::vector<std::string>& paths, Rows rows) {
  for (const std::string& path : paths) {
    InputFile file(path, [&] {
      rows.flush();
      output::flush();
    });
    Cursor cursor(file);
    skip_to_first_code(cursor, tell);
    while (skip_separators(cursor)) rows.write(read_code(cursor));
  }
  return rows.close();
}

Status run_solve(const Arguments& arguments) {
  RobotList robots =
      RobotList::parse(arguments.value(robots_option).value_or("2,25"), robots_option.name);
  Settings settings = settings_from(arguments);
  const std::size_t counts = robots.size();
  std::size_t counts_done = 0;
  settings.progress = [&](double fraction) {
    progress::report((static_cast<double>(counts_done) + fraction) / static_cast<double>(counts));
  };
  const Solver solver(std::move(robots), settings);
  const std::vector<Integer> expected = expected_totals(arguments, solver);
  const std::vector<std::string> paths = input_paths(arguments);
  const Format format = arguments.has(json_option) ? Format::json : Format::text;
  const bool per_code = arguments.has(per_code_option);

  progress::begin("solving");
  const Tally tally = per_code ? write_rows(paths, Rows(solver, format)) : tally_inputs(paths);

  progress::begin("solving");
  Status status = Status::success;
  if (format == Format::json) output::write(per_code ? R"("results":[)" : R"({"results":[)");
  solver.for_each_total(tally, [&](std::size_t index, const Integer& total) {
    const Integer count = solver.robots()[index].count;
    if (format == Format::json)
      output::write(formatted(R"({}{{"robots":"{}","total":")", index > 0 ? "," : "", count));
    output::write(decimal(total));
    output::write(format == Format::json ? R"("})" : "\n");
    if (!expected.empty() && total != expected[index]) {
      status = Status::mismatch;
      output::flush();
      tell(formatted("mismatch at --robots {}: expected {}, actual {}", abridged(count),
                     expected[index], total));
    }
    counts_done = index + 1;
    settings.progress(0);
  });
  if (format == Format::json) output::write("]}\n");
  return status;
}

}  // namespace

const Command solve_command{
    "",
    "Solve Advent of Code 2024 day 21: the fewest key presses that type door codes through a chain "
    "of robots. Reads the files, or standard input, and prints one exact total a line.",
    {"[FILE...]", Operands::Kind::paths, 0, Operands::any_number},
    {robots_option, per_code_option, json_option, expect_option, mod_option, method_option},
    {{"keypad-solve input.txt", "Parts 1 and 2"},
     {"echo 029A | keypad-solve --robots 0..3 --per-code", "One code, at four depths"},
     {"keypad-solve input.txt --robots 25 --expect 154115708116294", "Hold an answer in CI"},
     {"keypad-solve input.txt --robots 2^2024 --mod 1000000007", "Any depth, as a residue"}},
    run_solve};

}  // namespace keypad::cli
