// Pairs inputs with their answers files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace keypad::cli {

struct CheckedInput {
  std::filesystem::path input;
  std::vector<std::filesystem::path> answers;  // none for an input that is to be skipped
};

/// Each input once: in the order named, and sorted within a folder.
std::vector<CheckedInput> find_checked_inputs(const std::vector<std::string>& paths);

}  // namespace keypad::cli
