#include "input/code_reader.hpp"

namespace keypad {
namespace {

/// Why a character cannot stand where a digit, or the final `A`, should.
std::string complaint_about(Cursor& cursor, std::size_t ahead) {
  const Cursor::Character found = cursor.character(ahead);
  const char32_t face = found.code_point;
  const std::string shown = quote(cursor.buffered().substr(ahead, found.bytes));
  const bool among_digits = ahead > 0 || is_digit(cursor.peek(found.bytes));

  if (face == 0xFEFF) return "a byte order mark inside the file; name joined files one by one";
  if ((face == 'O' || face == 'o') && among_digits) return shown + " is a letter, not the digit 0";
  if (ahead == 0) {
    if (face == '-' && among_digits) return "a code cannot be negative: the pad has no '-'";
    if ((face == 'A' || face == 'a') && (among_digits || ends_token(cursor, 1))) {
      return "a code needs one or more digits before its A";
    }
    if (is_directional_key(cursor.peek()) && is_directional_key(cursor.peek(1))) {
      cursor.fail(0, "this looks like a key sequence, not a code", Error::Cause::keys_for_codes);
    }
    if (is_letter(face) && !among_digits) {
      return "words where a code should be; start a comment with '#'";
    }
  }
  return shown + " is not a key on the door's pad; a code is digits and then A, such as 029A";
}

}  // namespace

void skip_to_first_code(Cursor& cursor, const Notice& notice) {
  cursor.skip_byte_order_mark();
  cursor.skip_blanks();
  if (is_digit(cursor.peek())) return;

  const std::uint64_t line = cursor.line();
  const std::optional<std::string> title = title_at(cursor);
  if (title) cursor.skip_rest_of_line();
  const std::string name = escaped(cursor.name());
  if (skip_separators(cursor)) {
    if (title && notice)
      notice(formatted("{}:{}: skipped the title {}", name, line, quote(*title)));
    return;
  }
  if (!title)
    fail("{}: no codes found; the input is empty, or holds only blanks and comments", name);
  fail(
      "{}: no codes found, only the text {}; was a log-in or error page saved in place of the "
      "input?",
      name, quote(*title));
}

Code read_lone_code(std::string_view text) {
  Cursor cursor(text, "<code>");
  const Code code = read_code(cursor);
  if (cursor.peek() != Cursor::end) cursor.fail(0, "expected one code, and nothing after it");
  return code;
}

void reject_token(Cursor& cursor, std::size_t digits) {
  if (digits > limits::code_digits) {
    cursor.fail(0, "this code is " + limits::past(limits::code_digits, "digits"));
  }
  if (is_code_ahead(cursor, digits)) {
    cursor.fail(digits + 1,
                is_digit(cursor.peek(digits + 1))
                    ? "codes run together here; put a line break or a space after each A"
                    : "a code ends at its A, but more follows here");
  }
  if (ends_token(cursor, digits)) {
    if (digits == 0) cursor.fail(0, "expected a code, such as 029A");
    cursor.fail(digits, cursor.peek(digits) == Cursor::end
                            ? "this code is missing its final A; is the input cut short?"
                            : "this code is missing its final A");
  }
  cursor.fail(digits, complaint_about(cursor, digits));
}

}  // namespace keypad
