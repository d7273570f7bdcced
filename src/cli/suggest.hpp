#pragma once

#include <span>
#include <string>
#include <string_view>

namespace keypad::cli {

/// "; did you mean 'NAME'?" for the name that `typed` is a slip for, or nothing.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names);

}  // namespace keypad::cli
