#include <cmath>

#include "cli/diagnose/report.hpp"
#include "cli/input.hpp"
#include "keys/paste.hpp"
#include "os/folders.hpp"

namespace keypad::cli {
namespace {

/// Figures, tables and comments are read from so much of a paste. Keys stream.
constexpr std::size_t paste_bytes = 16UZ << 20;

constexpr Option answer_option{"--answer", "N",
                               "The total that your solver printed, or its presses for one code"};
constexpr Option meant_option{one_count_option.name, "R",
                              "The robot count you meant (default 2 or 25, whichever fits better)"};

bool are_codes(const std::vector<std::string>& operands) {
  return !os::is_present(os::path_of(operands[0])) && looks_like_codes(operands[0]);
}

Puzzle puzzle_from(const Arguments& arguments) {
  const std::vector<std::string> operands = input_paths(arguments);
  if (are_codes(operands)) return Puzzle::read(joined(operands, " "));
  if (operands.size() > 1)
    fail("unexpected argument {}; diagnose takes one file, or codes", quote(operands[1]));
  InputFile file(operands[0]);
  return Puzzle::read(file, tell);
}

Findings on_answer(const Arguments& arguments, std::string_view given,
                   std::optional<Robots> robots) {
  const std::optional<Numeral> numeral = numeral_at(given);
  if (!numeral || numeral->length < given.size() || numeral->step == 0)
    fail("--answer: {} is not a whole number", quote(given));
  const Puzzle puzzle = puzzle_from(arguments);

  std::vector<Claim> meanings;
  for (const Robots part : robots ? std::vector{*robots} : std::vector{part_1, part_2}) {
    if (puzzle.codes().size() == 1)
      meanings.push_back(Claim::of(puzzle, part, Claim::Measure::presses));
    meanings.push_back(Claim::of(puzzle, part, Claim::Measure::total));
  }
  const auto distance = [&](const Claim& claim) {
    return ratio_between(numeral->value, claim.right);
  };
  Paste paste;
  Claim& claim = paste.claims.emplace_back(std::ranges::min(meanings, {}, distance));
  claim.numeral = *numeral;
  claim.text = given;
  const bool is_presses = claim.measure == Claim::Measure::presses &&
                          distance(claim) < std::log(8) && numeral->value > 0;
  return is_presses || !numeral->is_exact() ? findings_in(paste, robots, "")
                                            : findings_in(puzzle, numeral->value, robots);
}

Findings on_text(Cursor& cursor, std::optional<Robots> robots) {
  const std::string_view head = cursor.head(paste_bytes);
  const bool is_whole = head.size() < paste_bytes;
  const std::string text = with_plain_line_ends(head);
  if (const RouteTable table = read_table(text, cursor.name()); !table.entries.empty())
    return findings_in(table);
  if (is_source_code(text)) {
    const Paste trace = paste_if_any(uncommented(text, false), cursor.name(), robots);
    if (!trace.is_empty()) return findings_in(trace, robots, "Only its comments were read.");
    fail(
        "{}: no table of routes was found in this source code. Give diagnose what it prints, or "
        "run it with 'keypad-solve judge'",
        escaped(cursor.name()));
  }

  const auto without_comment = [](std::string_view line) { return line.substr(0, line.find('#')); };
  const std::string outside = joined(split(text, "\n"), "\n", without_comment);
  Paste paste = read_paste(cursor, outside, robots);
  if (!is_whole && cursor.line() > lines_in(text) + 2)
    paste.left.push_back({lines_in(text) + 1, "any figures from here on, past 16 MiB"});

  std::string note;
  if (outside.size() < text.size() && is_whole) try {
      const Paste whole = read_paste(uncommented(text, true), cursor.name(), robots);
      if (paste.is_empty()) {
        paste = whole;
      } else if (whole.has_faults() && !paste.has_faults()) {
        paste.left.push_back({lines_in(text.substr(0, text.find('#'))) + 1,
                              "the comments, which were left, and do not seem right"});
      } else if (whole.claims.size() + whole.left.size() >
                 paste.claims.size() + paste.left.size()) {
        note = "The figures and keys in its comments were left, since there are others.";
      }
    } catch (const Error&) {
      if (paste.is_empty()) throw;
      note = "Its comments were left.";
    }
  if (paste.is_empty() && paste.left.empty()) {
    throw Error(
        "diagnose needs --answer N, the total that your solver printed; or else each code with its "
        "presses, such as '379A: 68'; or a table of routes. No such table was found. For a table "
        "of costs, add up those of a code's moves");
  }
  return findings_in(paste, robots, note);
}

Findings findings_for(const Arguments& arguments) {
  const std::optional<Robots> robots = arguments.one_count(limits::diagnosed_robots);
  if (const auto given = arguments.value(answer_option))
    return on_answer(arguments, *given, robots);
  const std::vector<std::string> operands = input_paths(arguments);
  if (operands.size() > 1 || are_codes(operands)) {
    const std::string text = joined(operands, " ");
    Cursor cursor(text, "<arguments>");
    return on_text(cursor, robots);
  }
  InputFile file(operands[0]);
  Cursor cursor(file);
  return on_text(cursor, robots);
}

Status run_diagnose(const Arguments& arguments) {
  const Findings findings = findings_for(arguments);
  output::write(arguments.has(json_option) ? findings.json + '\n' : findings.text);
  return findings.status;
}

}  // namespace

const Command diagnose_command{
    "diagnose",
    "Find the mistakes that would give your solver's wrong total, presses, keys or table, without "
    "telling the right ones.",
    {"[FILE | CODE...]", Operands::Kind::paths, 0, Operands::any_number},
    {answer_option, meant_option, json_option},
    {{"keypad-solve diagnose input.txt --answer 175396398527088", "Why is it too high?"},
     {"keypad-solve diagnose 379A --answer 68", "The presses for one code"},
     {"./solver | keypad-solve diagnose", "Codes with their presses, keys or complexities"},
     {"keypad-solve diagnose day21.py", "Which entry of its table of routes is wrong?"}},
    run_diagnose};

}  // namespace keypad::cli
