// The fast path: it counts lines of exactly `dddA` and a line end, and leaves all else to the
// reader.
#pragma once

#include <vector>

#include "input/cursor.hpp"
#include "keypad/tally.hpp"

namespace keypad {

class PlainLines {
 public:
  /// Lines are taken in whole blocks, so one odd line sends at most this many to the reader.
  static constexpr std::size_t block_lines = 32;

  /// Passes and counts the plain blocks that are buffered at the cursor, which is between codes.
  void take_from(Cursor& cursor);

  void add_to(Tally& tally) const;

 private:
  std::vector<Word> counts_;  // empty until the first plain block, so small inputs pay nothing
};

}  // namespace keypad
