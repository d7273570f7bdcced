// A temporary folder that holds the solver's input, and is removed with all that is in it.
#pragma once

#include <filesystem>
#include <string_view>

namespace keypad::cli {

class Scratch {
 public:
  /// Refuses an `input` path that is not inside the folder.
  explicit Scratch(const std::filesystem::path& input);
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path input() const { return folder_ / input_; }

  /// Writes the input afresh, and removes whatever the last run left.
  void lay_out(std::string_view text) const;

 private:
  std::filesystem::path input_;
  std::filesystem::path folder_;
};

}  // namespace keypad::cli
