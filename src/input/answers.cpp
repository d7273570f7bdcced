#include "input/answers.hpp"

#include "core/limits.hpp"

namespace keypad {
namespace {

constexpr std::string_view expected_line =
    "expected 'ROBOTS: TOTAL' or 'Part 1: TOTAL', in plain digits";

Integer read_number(Cursor& cursor) {
  cursor.skip_spaces();
  const std::size_t digits = cursor.digits_ahead(limits::answer_digits);
  if (digits == 0) cursor.fail(0, expected_line);
  if (digits > limits::answer_digits)
    cursor.fail(0, "this number is " + limits::past(limits::answer_digits, "digits"));
  Integer number = parse_decimal(cursor.take(digits), "answer");
  cursor.skip_spaces();
  return number;
}

/// Passes a term in any capitals, if it is there.
bool take_term(Cursor& cursor, std::string_view term) {
  cursor.skip_spaces();
  const bool is_there = lower_case(cursor.head(term.size())) == term;
  if (is_there) cursor.take(term.size());
  return is_there;
}

/// Passes a label such as `Part 1:`, `part2 =` or `Part Two:`.
std::optional<Robots> read_part(Cursor& cursor) {
  if (!take_term(cursor, "part")) return std::nullopt;
  const bool is_first = take_term(cursor, "1") || take_term(cursor, "one");
  if ((!is_first && !take_term(cursor, "2") && !take_term(cursor, "two")) ||
      is_digit(cursor.peek()))
    cursor.fail(0, expected_line);
  if (!take_term(cursor, ":")) take_term(cursor, "=");
  return is_first ? part_1 : part_2;
}

/// Returns whether the line says what its total is for.
bool read_line(Cursor& cursor, KnownAnswer& answer) {
  const std::optional<Robots> part = read_part(cursor);
  answer.robots = part.value_or(answer.robots);
  answer.total = read_number(cursor);
  if (!part && cursor.peek() == ':') {
    if (answer.total > to_integer(limits::exact_robots))
      cursor.fail(0, "this robot count is " + limits::past(limits::exact_robots, "robots"));
    cursor.take(1);
    answer = {Robots{to_word(answer.total)}, read_number(cursor), true};
  }
  if (!cursor.line_is_over()) cursor.fail(0, expected_line);
  return part || answer.names_a_count;
}

}  // namespace

std::vector<KnownAnswer> read_answers(Cursor& cursor, std::optional<Robots> lone_part) {
  std::vector<KnownAnswer> answers;
  std::size_t bare = 0;
  cursor.skip_byte_order_mark();
  for (cursor.skip_blanks(); cursor.peek() != Cursor::end; cursor.skip_blanks()) {
    if (answers.size() == limits::list_entries)
      cursor.fail(0, limits::past(limits::list_entries, "answers"));
    answers.push_back({bare == 0 ? lone_part.value_or(part_1) : part_2, 0});
    if (!read_line(cursor, answers.back())) ++bare;
    if (bare > 2 || (bare > 0 && bare != answers.size())) {
      cursor.fail(0,
                  "bare totals stand for parts 1 and 2 only when they are the file's only two "
                  "lines; write each line as 'ROBOTS: TOTAL'");
    }
  }
  const std::string name = escaped(cursor.name());
  if (answers.empty()) fail("{}: no answers; write lines of 'ROBOTS: TOTAL'", name);
  if (bare == 1 && !lone_part)
    fail("{}: a single bare answer could be for any robot count; write it as 'ROBOTS: TOTAL'",
         name);
  return answers;
}

}  // namespace keypad
