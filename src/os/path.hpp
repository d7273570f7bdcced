#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace keypad::os {

/// Every path that comes from text is made here: on Windows, plain `char`s are not taken as UTF-8.
inline std::filesystem::path path_of(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

}  // namespace keypad::os
