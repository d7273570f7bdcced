// Finds a puzzle input wherever it stands in a text: alone, in a list, or in source code.
#pragma once

#include "core/text.hpp"
#include "keypad/measure.hpp"

namespace keypad::judge {

/// A change to a text.
struct Edit {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string text;
};

/// Five different codes that stand close together, or the few that are all of a file.
struct FoundInput {
  Trial codes;
  std::vector<std::size_t> offsets;
  std::vector<Edit> values;  // where each code's value stands, if the text has them all
  bool is_example = false;
};

/// None if `bytes` are not text.
std::vector<FoundInput> find_inputs(std::string_view bytes);

/// Puts `trial` in place of `found`. A list grows if its codes all have the same between them; any
/// other gets the first five.
std::vector<Edit> swap_codes(std::string_view bytes, const FoundInput& found, const Trial& trial);

/// Where a number stands in a line that asserts on it.
std::vector<Edit> assertions_on(std::string_view bytes, const Integer& number);

std::string edited(std::string bytes, std::vector<Edit> edits);

}  // namespace keypad::judge
