// The grammar of input files: bytes in, codes out. docs/input.md describes it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "keypad/code.hpp"
#include "keypad/cursor.hpp"
#include "keypad/limits.hpp"

namespace keypad {

/// Told of a skipped title, as a line fit to show on a terminal.
using Notice = std::function<void(const std::string&)>;

/// Passes the byte order mark and the title, up to the first code. Fails if there is none.
void skip_to_first_code(Cursor& cursor, const Notice& notice = {});

namespace detail {

inline constexpr ByteSet separators = Cursor::white_space.with(",;\"'[]");

inline bool ends_word(Cursor& cursor, std::size_t ahead) {
  return separators.contains(cursor.peek(ahead)) || cursor.line_is_over(ahead) ||
         cursor.space_at(ahead) > 0;
}

/// Says why the word at the cursor, which starts with `digits` digits, is no code.
[[noreturn]] void reject_word(Cursor& cursor, std::size_t digits);

}  // namespace detail

/// Passes all that may stand between codes. Returns whether anything follows.
inline bool skip_separators(Cursor& cursor) {
  cursor.skip_blanks(detail::separators);
  return cursor.peek() != Cursor::end;
}

/// Whether the run of `digits` digits at the cursor is followed by `A`, and makes a code with it.
inline bool is_code_ahead(Cursor& cursor, std::size_t digits) {
  const int last = cursor.peek(digits);
  return digits > 0 && digits <= limits::code_digits && (last == 'A' || last == 'a');
}

/// Passes the code that `is_code_ahead` found. It is valid until the cursor is used again.
inline Code take_code(Cursor& cursor, std::size_t digits) {
  return Code::of_digits(cursor.take(digits + 1).substr(0, digits));
}

/// Reads a code that stands as a word of its own.
[[gnu::always_inline]] inline Code read_code(Cursor& cursor) {
  const std::size_t digits = cursor.digits_ahead(limits::code_digits);
  if (!is_code_ahead(cursor, digits) || !detail::ends_word(cursor, digits + 1)) {
    detail::reject_word(cursor, digits);
  }
  return take_code(cursor, digits);
}

/// Visits the codes of a whole input, one by one.
void for_each_code(Cursor& cursor, const Notice& notice, auto visit) {
  skip_to_first_code(cursor, notice);
  while (skip_separators(cursor)) visit(read_code(cursor));
}

}  // namespace keypad
