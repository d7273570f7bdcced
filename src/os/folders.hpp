// What std::filesystem gets wrong on Windows: links, junctions and UNC paths.
#pragma once

#include <filesystem>
#include <optional>

namespace keypad::os {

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
