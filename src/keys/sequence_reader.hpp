// The grammar of key sequence files: keys, with optional labels such as `029A:` between sequences.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "input/cursor.hpp"

namespace keypad {

class SequenceReader {
 public:
  /// Fails if the input holds no sequence.
  explicit SequenceReader(Cursor& cursor);

  /// Starts a sequence, and gives its label in upper case (empty if it has none). Nothing at the
  /// end.
  std::optional<std::string> next_sequence();

  /// Up to `most` more keys of that sequence, without white space. Empty at its end.
  std::string_view next_keys(std::size_t most);

 private:
  bool at_key();

  Cursor& cursor_;
  std::string keys_;
};

}  // namespace keypad
