// The fast path: it counts runs of three-digit codes that all have the same thing between them, be
// that a line end, a comma or `", "`, and leaves all else to the reader.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "input/cursor.hpp"
#include "keypad/tally.hpp"

namespace keypad {

class PlainCodes {
 public:
  /// Codes are taken in whole blocks, so one odd code sends at most this many to the reader.
  static constexpr std::size_t block_codes = 32;

  /// Passes and counts the plain blocks that are buffered at the cursor, which is at a code.
  void take_from(Cursor& cursor);

  void add_to(Tally& tally) const;

 private:
  static constexpr std::size_t longest_period = 12;

  bool learn_layout(std::string_view text);
  template <std::size_t period>
  bool starts_with_block(std::string_view text) const;
  template <std::size_t period>
  void take_blocks(Cursor& cursor);

  std::string ending_;  // from a code's `A` up to the next code
  alignas(Bytes) std::array<char, longest_period * block_codes> lowest_;
  alignas(Bytes) std::array<char, longest_period * block_codes> spread_;
  std::vector<Word> counts_;  // empty until the first plain block, so small inputs pay nothing
};

}  // namespace keypad
