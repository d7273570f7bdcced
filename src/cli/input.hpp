// The files that a command line names.
#pragma once

#include "cli/command.hpp"
#include "keypad/read.hpp"

namespace keypad::cli {

/// The paths to read: the operands, or `-`. Refuses to wait on a terminal that was not asked for.
std::vector<std::string> input_paths(const Arguments& arguments);

/// An input that the user named. If it is missing, the error says what may have been meant.
class InputFile : public File {
 public:
  /// `before_waiting` is called before each read, unless the file is a regular one.
  explicit InputFile(const std::string& path, std::function<void()> before_waiting = {});

  std::size_t read(std::span<char> buffer) override;

 private:
  std::function<void()> before_waiting_;
};

/// The codes of all the inputs, each read on its own terms.
Tally tally_inputs(const std::vector<std::string>& paths);

bool looks_like_codes(std::string_view text);

}  // namespace keypad::cli
