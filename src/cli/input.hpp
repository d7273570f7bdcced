// The files that a command line names.
#pragma once

#include <string>
#include <vector>

#include "command.hpp"
#include "keypad/source.hpp"
#include "keypad/tally.hpp"

namespace keypad::cli {

/// The paths to read: the operands, or `-`. Refuses to wait on a terminal that was not asked for.
std::vector<std::string> input_paths(const Command& command, const Arguments& arguments);

/// Opens an input. If it is missing, the error says what the word may have been meant as.
File open_input(const std::string& path);

/// The codes of all the inputs, each read on its own terms.
Tally tally_inputs(const std::vector<std::string>& paths);

/// Reads from a source, but first sends on what has been printed, since the read may wait.
class FlushingSource : public Source {
 public:
  FlushingSource(File& file, Output& output) : file_(file), output_(output) {}

  std::size_t read(std::span<char> buffer) override;
  std::string_view name() const override { return file_.name(); }

 private:
  File& file_;
  Output& output_;
};

}  // namespace keypad::cli
