#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace keypad::cli {

/// Visits each whole number in a solver's output, with its minus sign and without its thousands
/// commas. Fractions are passed over.
void for_each_printed_number(std::string_view text,
                             const std::function<void(const std::string&)>& visit);

}  // namespace keypad::cli
