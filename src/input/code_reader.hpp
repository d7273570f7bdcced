// The grammar of input files: bytes in, codes out. docs/input.md describes it.
#pragma once

#include "core/limits.hpp"
#include "input/cursor.hpp"
#include "keypad/tally.hpp"

namespace keypad {

/// How a reader makes a code of digits that it has just checked, without a second look.
struct CheckedDigits {
  static Code code(std::string_view digits) {
    assert(!digits.empty() && leading_digits(digits) == digits.size());
    return Code(digits);
  }
};

/// Passes the byte order mark and the title, up to the first code. Fails if there is none.
void skip_to_first_code(Cursor& cursor, const Notice& notice = {});

inline constexpr ByteSet separators = Cursor::white_space.with(",;\"'[]");

inline bool ends_token(Cursor& cursor, std::size_t ahead) {
  return separators.contains(cursor.peek(ahead)) || cursor.line_is_over(ahead) ||
         cursor.space_at(ahead) > 0;
}

/// Says why the token at the cursor, which starts with `digits` digits, is no code.
[[noreturn]] void reject_token(Cursor& cursor, std::size_t digits);

/// Passes all that may stand between codes. Returns whether anything follows.
inline bool skip_separators(Cursor& cursor) {
  cursor.skip_blanks(separators);
  return cursor.peek() != Cursor::end;
}

/// Whether the run of `digits` digits at the cursor is followed by `A`, and makes a code with it.
inline bool is_code_ahead(Cursor& cursor, std::size_t digits) {
  return digits > 0 && digits <= limits::code_digits && ends_code(cursor.peek(digits));
}

/// Reads a code that stands as a token of its own. It is valid until the cursor is used again.
[[gnu::always_inline]] inline Code read_code(Cursor& cursor) {
  const std::size_t digits = cursor.digits_ahead(limits::code_digits);
  if (!is_code_ahead(cursor, digits) || !ends_token(cursor, digits + 1))
    reject_token(cursor, digits);
  return CheckedDigits::code(cursor.take(digits + 1).substr(0, digits));
}

/// The one code that is all of `text`, with the errors of a file.
Code read_lone_code(std::string_view text);

/// Tallies the codes that follow a cursor, which is past the title and between codes.
Tally tally_the_rest(Cursor& cursor);

/// On threads. Nothing if any part is faulty: a part does not know its line numbers.
std::optional<Tally> tally_in_parts(const File& file, File::Extent whole);

bool is_letter(char32_t character);

/// The line at the cursor, if it starts with a word. Fails if it may hold a mistyped code.
std::optional<std::string> title_at(Cursor& cursor);

}  // namespace keypad
