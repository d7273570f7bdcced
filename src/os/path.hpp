#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace keypad::os {

/// Every path that comes from text is made here: on Windows, plain `char`s are not taken as UTF-8.
inline std::filesystem::path path_of(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

/// Whether anything has this name, even a broken link.
inline bool is_present(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::file_type type = std::filesystem::symlink_status(path, error).type();
  return type != std::filesystem::file_type::not_found && error != std::errc::filename_too_long;
}

}  // namespace keypad::os
