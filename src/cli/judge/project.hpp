// A private copy of the user's project, in which inputs can be swapped without harm.
//
// The copy of /home/me/aoc is SCRATCH/home/me/aoc, so that no `..` leads back to a real file.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/judge/code_finder.hpp"

namespace keypad::cli {

struct Project {
  std::filesystem::path root;
  std::filesystem::path here;  // where the command runs

  /// `named`; else the git work tree round the current folder; else that folder.
  static Project find(const std::optional<std::string_view>& named);

  bool holds(const std::filesystem::path& path) const;

  /// As the user would write it.
  std::string name_of(const std::filesystem::path& path) const;
};

struct ProjectCopy {
  static constexpr std::size_t most_files = 20'000;
  static constexpr std::uintmax_t most_bytes = std::uintmax_t{256} << 20;

  /// A text file with codes in it.
  struct Text {
    std::filesystem::path original;
    std::string bytes;
    std::vector<FoundInput> inputs;
  };

  std::filesystem::path scratch;
  std::vector<std::string> command;  // its paths lead into the copy
  std::vector<Text> texts;
  std::vector<std::filesystem::path> left_out;

  std::filesystem::path copy_of(const std::filesystem::path& original) const;
};

/// Copies what `command` and `also_named` name, and then the nearest files, until the budget is
/// spent.
ProjectCopy copy_project(const Project& project, std::vector<std::string> command,
                         const std::optional<std::filesystem::path>& also_named,
                         const std::filesystem::path& scratch,
                         const std::function<void()>& now_and_then);

/// Up to `most` bytes from the start of a file; none if it cannot be read.
std::string head_of(const std::filesystem::path& path, std::size_t most);

}  // namespace keypad::cli
