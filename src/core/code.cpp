#include "keypad/code.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"

namespace keypad {

Code Code::parse(std::string_view text) {
  const std::size_t digits = leading_digits(text);
  if (digits == 0 || digits + 1 != text.size() || !ends_code(text.back()))
    fail("{} is not a code; a code is digits and then A, such as 029A", quote(text));
  if (digits > limits::code_digits)
    fail("this code is {}", limits::past(limits::code_digits, "digits"));
  return Code(text.substr(0, digits));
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
  if (value >= puzzle_codes) fail("{} has more than three digits", value);
  return Code({all_digits[value].data(), puzzle_digits});
}

std::vector<Code> all_puzzle_codes() {
  return mapped(std::views::iota(Word{0}, Code::puzzle_codes), Code::of_puzzle);
}

Integer Code::value() const {
  return digits_.size() <= word_digits ? to_integer(word_value()) : parse_decimal(digits_, "code");
}

bool is_puzzle_shaped(Code code) {
  const std::string_view digits = code.digits();
  return digits.size() == Code::puzzle_digits && digits[0] != digits[1] && digits[1] != digits[2] &&
         digits[0] != digits[2];
}

}  // namespace keypad
