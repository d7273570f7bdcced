// Paths, with what std::filesystem gets wrong on Windows: UTF-8, links, junctions and UNC paths.
#pragma once

#include <filesystem>
#include <optional>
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

/// Makes a folder that only this user can enter; the `XXXXXX` that ends `pattern` is filled in.
std::filesystem::path make_private_folder(const std::filesystem::path& pattern);

/// A symbolic link or a junction.
bool is_link(const std::filesystem::path& path);

/// False if the system refuses. A folder gets a junction on Windows, which needs no privilege.
bool make_link(const std::filesystem::path& link, const std::filesystem::path& target,
               bool is_folder);

/// With every link followed; nothing if there is no such file.
std::optional<std::filesystem::path> real_path(const std::filesystem::path& path);

/// Without `..`, and without the final slash that it can leave.
std::filesystem::path tidy(const std::filesystem::path& path);

}  // namespace keypad::os
