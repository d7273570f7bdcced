#include "keypad/code.hpp"

#include <array>

#include "keypad/code_reader.hpp"

namespace keypad {

Code Code::parse(std::string_view text) {
  Cursor cursor(text, "<code>");
  const Code code = read_code(cursor);
  if (cursor.peek() != Cursor::end) cursor.fail(0, "expected one code, and nothing after it");
  return code;
}

Code Code::of_puzzle(Word value) {
  static constexpr auto all_digits = [] {
    std::array<std::array<char, puzzle_digits>, puzzle_codes> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
      table[i] = {static_cast<char>('0' + i / 100), static_cast<char>('0' + i / 10 % 10),
                  static_cast<char>('0' + i % 10)};
    }
    return table;
  }();
  return Code({all_digits.at(value).data(), puzzle_digits});
}

Integer Code::value() const {
  return digits_.size() <= word_digits ? Integer(word_value()) : parse_decimal(digits_, "code");
}

}  // namespace keypad
