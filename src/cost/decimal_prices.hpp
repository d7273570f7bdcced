// Turning a big number into decimal costs more than working it out. So for rows by the million, the
// door's costs are turned once, and all arithmetic is done on groups of eight decimal digits.
#pragma once

#include "keypad/prices.hpp"

namespace keypad {

class DecimalPrices {
 public:
  /// For a puzzle code's presses. Past this, few enough rows fit a second for GMP to serve.
  static constexpr std::size_t most_digits = 500;

  /// `prices` must have no modulus.
  explicit DecimalPrices(const Prices& prices);

  struct Figures {
    std::string_view presses;
    std::string_view complexity;
    std::array<std::array<char, most_digits + 36>, 2> room;
  };

  /// For a code of at most `Code::word_digits` digits.
  void work_out(Code code, Figures& figures) const;

 private:
  /// A few groups, the lowest first, which are added together in vector code.
  using Chunk = std::array<std::uint32_t, 4>;

  std::size_t groups_ = 0;    // enough for any such code's presses
  std::vector<Chunk> costs_;  // by chunk, and then by move
};

}  // namespace keypad
