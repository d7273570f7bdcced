#include "input/answers.hpp"

#include "core/limits.hpp"

namespace keypad {
namespace {

constexpr std::string_view expected_line =
    "expected 'ROBOTS: TOTAL' or 'Part 1: TOTAL', in plain digits";

struct Line {
  std::optional<Robots> robots;
  Integer total;
  bool names_a_count = false;
};

std::size_t number_ahead(Cursor& cursor) {
  const std::size_t digits = cursor.digits_ahead(limits::answer_digits);
  if (digits == 0) cursor.fail(0, expected_line);
  if (digits > limits::answer_digits) {
    cursor.fail(0, "this number is " + limits::past(limits::answer_digits, "digits"));
  }
  return digits;
}

Integer read_number(Cursor& cursor) {
  Integer number = parse_decimal(cursor.take(number_ahead(cursor)), "answer");
  cursor.skip_spaces();
  return number;
}

/// Passes a label such as `Part 1:`, `part2 =` or `Part Two:`.
std::optional<Robots> read_part(Cursor& cursor) {
  const auto take_term = [&](std::string_view term) {
    cursor.peek(term.size());
    const bool is_there = lower_case(cursor.buffered().substr(0, term.size())) == term;
    if (is_there) cursor.take(term.size());
    return is_there;
  };
  if (!take_term("part")) return std::nullopt;
  cursor.skip_spaces();
  const bool is_first = take_term("1") || take_term("one");
  if ((!is_first && !take_term("2") && !take_term("two")) || is_digit(cursor.peek()))
    cursor.fail(0, expected_line);
  cursor.skip_spaces();
  if (!take_term(":")) take_term("=");
  cursor.skip_spaces();
  return is_first ? part_1 : part_2;
}

Line read_line(Cursor& cursor) {
  Line line{read_part(cursor), read_number(cursor)};
  if (!line.robots && cursor.peek() == ':') {
    line.names_a_count = true;
    if (line.total > to_integer(limits::exact_robots)) {
      cursor.fail(0, "this robot count is " + limits::past(limits::exact_robots, "robots"));
    }
    line.robots = Robots{to_word(line.total)};
    cursor.take(1);
    cursor.skip_spaces();
    line.total = read_number(cursor);
  }
  if (!cursor.line_is_over()) cursor.fail(0, expected_line);
  return line;
}

}  // namespace

std::vector<KnownAnswer> read_answers(Cursor& cursor, std::optional<Robots> lone_part) {
  std::vector<KnownAnswer> answers;
  std::size_t bare = 0;
  cursor.skip_byte_order_mark();
  for (cursor.skip_blanks(); cursor.peek() != Cursor::end; cursor.skip_blanks()) {
    if (answers.size() == limits::list_entries) {
      cursor.fail(0, limits::past(limits::list_entries, "answers"));
    }
    Line line = read_line(cursor);
    answers.push_back({line.robots.value_or(bare == 0 ? lone_part.value_or(part_1) : part_2),
                       std::move(line.total), line.names_a_count});
    if (!line.robots) ++bare;
    if (bare > 2 || (bare > 0 && bare != answers.size())) {
      cursor.fail(0,
                  "bare totals stand for parts 1 and 2 only when they are the file's only two "
                  "lines; write each line as 'ROBOTS: TOTAL'");
    }
  }
  if (answers.empty()) {
    throw Error(escaped(cursor.name()) + ": no answers; write lines of 'ROBOTS: TOTAL'");
  }
  if (bare == 1 && !lone_part) {
    throw Error(escaped(cursor.name()) +
                ": a single bare answer could be for any robot count; write it as 'ROBOTS: TOTAL'");
  }
  return answers;
}

}  // namespace keypad
