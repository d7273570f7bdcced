#include "input/answers.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"
#include "keypad/error.hpp"

namespace keypad {
namespace {

constexpr std::string_view expected_line = "expected 'ROBOTS: TOTAL' in plain digits";

struct Line {
  std::optional<Robots> robots;
  Integer total;
};

std::size_t number_ahead(Cursor& cursor) {
  const std::size_t digits = cursor.digits_ahead(limits::answer_digits);
  if (digits == 0) cursor.fail(0, expected_line);
  if (digits > limits::answer_digits) {
    cursor.fail(
        0, "this number is past the limit of " + with_commas(limits::answer_digits) + " digits");
  }
  return digits;
}

Integer read_number(Cursor& cursor) {
  Integer number = parse_decimal(cursor.take(number_ahead(cursor)), "answer");
  cursor.skip_spaces();
  return number;
}

Line read_line(Cursor& cursor) {
  Line line{std::nullopt, read_number(cursor)};
  if (cursor.peek() == ':') {
    if (line.total > to_integer(limits::exact_robots)) {
      cursor.fail(0, "this robot count is past the limit of " + with_commas(limits::exact_robots));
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

std::vector<KnownAnswer> read_answers(Cursor& cursor) {
  std::vector<KnownAnswer> answers;
  std::size_t bare = 0;
  cursor.skip_byte_order_mark();
  for (cursor.skip_blanks(); cursor.peek() != Cursor::end; cursor.skip_blanks()) {
    if (answers.size() == limits::list_entries) {
      cursor.fail(0, "past the limit of " + with_commas(limits::list_entries) + " answers");
    }
    Line line = read_line(cursor);
    answers.push_back({line.robots.value_or(bare == 0 ? part_1 : part_2), std::move(line.total)});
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
  if (bare == 1) {
    throw Error(escaped(cursor.name()) +
                ": a single bare answer could be for any robot count; write it as 'ROBOTS: TOTAL'");
  }
  return answers;
}

}  // namespace keypad
