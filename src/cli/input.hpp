// The files that a command line names.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "keypad/source.hpp"
#include "keypad/tally.hpp"

namespace keypad::cli {

/// The paths to read: the operands, or `-`. Refuses to wait on a terminal that was not asked for.
std::vector<std::string> input_paths(const Command& command, const Arguments& arguments);

/// An input that the user named. If it is missing, the error says what may have been meant.
class InputFile : public File {
 public:
  /// What has been printed to `pending` is sent on before each read, since a read may wait.
  explicit InputFile(const std::string& path, Output* pending = nullptr);

  std::size_t read(std::span<char> buffer) override;

 private:
  Output* pending_;
};

/// The codes of all the inputs, each read on its own terms.
Tally tally_inputs(const std::vector<std::string>& paths);

bool looks_like_codes(std::string_view text);

/// Whether anything has this name, even a broken link.
bool is_present(const std::filesystem::path& path);

}  // namespace keypad::cli
