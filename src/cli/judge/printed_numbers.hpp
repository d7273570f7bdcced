#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace keypad::cli {

/// A whole number in a solver's output.
struct PrintedNumber {
  std::string text;     // with its minus sign, and without thousands commas or a final `.0`
  std::string caption;  // the last term before it on its line, in lower case
  int part = 0;         // 1 or 2 after a label such as `Part 2`
};

/// Passes over fractions, times, codes, colours, and the numbers within labels.
void for_each_printed_number(std::string_view text,
                             const std::function<void(const PrintedNumber&)>& visit);

}  // namespace keypad::cli
