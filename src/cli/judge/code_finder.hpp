// Finds a puzzle input wherever it stands in a text: alone, in a list, or in source code.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "keypad/trials.hpp"

namespace keypad::cli {

/// Five different codes that stand close together.
struct FoundInput {
  Trial codes;
  std::vector<std::size_t> offsets;
  bool is_example = false;
};

/// None if `bytes` are not text.
std::vector<FoundInput> find_inputs(std::string_view bytes);

/// Writes the digits of `trial` over those of `found`, and leaves every other byte.
void swap_codes(std::string& bytes, const FoundInput& found, const Trial& trial);

}  // namespace keypad::cli
