// The user's project, and the private copy of it in which the solver always runs.
//
// The copy of /home/me/aoc is SCRATCH/copy/home/me/aoc, so that no `..` leads back to a real file.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/inputs.hpp"

namespace keypad::judge {

using Path = std::filesystem::path;

/// Whether `path` is `folder`, or lies in it.
bool holds(const Path& folder, const Path& path);

struct Project {
  Path root;
  Path here;  // where the command runs

  /// `named`, which is a real path; else the git work tree round the current folder; else that
  /// folder.
  static Project find(const std::optional<Path>& named);

  /// As the user would write it.
  std::string name_of(const Path& path) const;
};

struct Copy {
  static constexpr std::size_t most_files = 20'000;
  static constexpr std::uintmax_t most_bytes = std::uintmax_t{256} << 20;
  static constexpr std::size_t longest_text = std::size_t{1} << 20;

  /// A text file with codes in it.
  struct Text {
    Path original;
    std::string bytes;
    std::vector<FoundInput> inputs;
  };

  Path scratch;
  std::vector<std::string> command;  // these two lead into the copy
  std::vector<std::string> environment;
  std::vector<Text> texts;      // the nearest first
  std::vector<Path> own_texts;  // with or without codes, but for installed packages
  std::vector<Path> left_out;
  std::vector<Path> too_large;  // of those that lie beside the project

  Path of(const Path& original) const { return scratch / "copy" / original.relative_path(); }
};

/// Copies what `command` and `also_named` name, and then the nearest files, until the budget is
/// spent.
Copy copy_project(const Project& project, std::vector<std::string> command,
                  const std::optional<Path>& also_named, const Path& scratch,
                  const std::function<void()>& now_and_then);

/// Up to `most` bytes from the start of a file; none if it cannot be read.
std::string head_of(const Path& path, std::size_t most);

}  // namespace keypad::judge
