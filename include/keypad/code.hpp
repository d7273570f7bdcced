#pragma once

#include <cassert>
#include <concepts>
#include <vector>

#include "keypad/geometry.hpp"
#include "keypad/integer.hpp"

namespace keypad {

/// A door code, such as `029A`. It views its digits, which must outlive it.
class Code {
 public:
  /// The most digits whose value surely fits a `Word`.
  static constexpr std::size_t word_digits = 19;

  /// Digits and then `A` or `a`, with nothing round them.
  static Code parse(std::string_view text);

  /// A temporary string would be gone before its code.
  template <class Text>
    requires std::same_as<std::remove_const_t<Text>, std::string>
  static Code parse(Text&& text) = delete;

  /// Puzzle inputs hold only the codes `000A` to `999A`.
  static constexpr std::size_t puzzle_digits = 3;
  static constexpr Word puzzle_codes = 1000;
  static Code of_puzzle(Word value);

  constexpr std::string_view digits() const { return digits_; }
  std::string keys() const { return std::string(digits_) + symbol(Key::activate); }

  friend constexpr auto operator<=>(Code, Code) = default;

  Integer value() const;

  /// The value of a code of at most `word_digits` digits.
  constexpr Word word_value() const {
    assert(digits_.size() <= word_digits);
    Word value = 0;
    for (const char digit : digits_) value = value * 10 + static_cast<Word>(digit - '0');
    return value;
  }

  constexpr void for_each_move(auto visit) const {
    keypad::for_each_move(digits_, visit);
    visit(Move{Key{digits_.back()}, Key::activate});
  }

  /// Visits each move once, with how often it is made: at most 121 visits, however long the code.
  constexpr void for_each_distinct_move(auto visit) const {
    NumericTable<std::uint32_t> uses;
    for_each_move([&](Move move) { ++uses[move]; });
    for_each_move([&](Move move) {
      if (uses[move] > 0) visit(move, Word{std::exchange(uses[move], 0)});
    });
  }

 private:
  friend struct CheckedDigits;
  explicit constexpr Code(std::string_view digits) : digits_(digits) {}

  std::string_view digits_;
};

std::vector<Code> all_puzzle_codes();

/// Real inputs nearly always have three different digits in a code, and many solvers rely on it.
bool is_puzzle_shaped(Code code);

constexpr bool makes(Code code, Move move) {
  bool is_made = false;
  code.for_each_move([&](Move made) { is_made = is_made || made == move; });
  return is_made;
}

/// The five codes of the puzzle's example.
inline constexpr std::string_view example_codes = "029A\n980A\n179A\n456A\n379A\n";

}  // namespace keypad
