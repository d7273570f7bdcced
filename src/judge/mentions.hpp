// One rule: every mention of the project's path means the copy's.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace keypad::judge {

class Mentions {
 public:
  /// A path in `scratch` is left as it is, even if that lies in the project.
  explicit Mentions(const std::filesystem::path& scratch) : scratch_(scratch.string()) {}

  /// In each way that a text may spell it.
  void add(const std::filesystem::path& original, const std::filesystem::path& copy);

  /// Only whole components match: /a/aoc is in `-I/a/aoc/src`, but not in /a/aoc2 or /b/a/aoc.
  std::string redirected(std::string_view text) const;

 private:
  bool is_mention(std::string_view text, std::size_t at, std::size_t length) const;

  std::string scratch_;
  std::vector<std::pair<std::string, std::string>> spellings_;
};

/// A compiled file has no room for a longer path, so `root` becomes `relative`, padded with
/// slashes. Returns whether it was there.
bool redirect_in_place(std::string& bytes, const std::string& root, const std::string& relative);

}  // namespace keypad::judge
