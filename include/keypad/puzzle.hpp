#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "keypad/read.hpp"

namespace keypad {

/// An input for diagnosis: its tally and, if it is small, the codes themselves.
struct Puzzle {
  Tally tally;
  std::vector<std::string> codes;  // all of them, or none

  static Puzzle read(std::string_view text);
  static Puzzle read(File& file, const Notice& notice = {});
};

}  // namespace keypad
