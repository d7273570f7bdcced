// The user's project, and the private copy of it in which the solver always runs.
//
// The copy of /home/me/aoc is SCRATCH/copy/home/me/aoc, so that no `..` leads back to a real file.
#pragma once

#include <filesystem>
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

  /// `named`, a real path; else the git work tree round the current folder; else that folder.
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

/// Up to `most` bytes from the start of a file; none if it cannot be read.
std::string head_of(const Path& path, std::size_t most);

}  // namespace keypad::judge
