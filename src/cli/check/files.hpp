// Pairs inputs with their answers files.
#pragma once

#include <filesystem>

#include "keypad/robots.hpp"

namespace keypad::cli {

struct AnswersFile {
  std::filesystem::path path;
  std::optional<Robots> part;  // for a file whose name says which part its one total is for
};

struct CheckedInput {
  std::filesystem::path input;
  std::vector<AnswersFile> answers;
  std::string reason_to_skip;  // empty if it is to be checked
};

/// Each input once: in the order named, and sorted within a folder.
std::vector<CheckedInput> find_checked_inputs(const std::vector<std::string>& paths);

/// Two ways to give answers, for the end of a message.
inline constexpr std::string_view how_to_give_answers =
    "Keep the codes in NAME.txt, and beside it NAME.answers, with lines such as:\n"
    "  Part 1: 126384\n"
    "  Part 2: 154115708116294\n"
    "Or check one input with: keypad-solve NAME.txt --expect 126384,154115708116294";

// These two tell another day's files from a damaged input for day 21, which must not be skipped.

/// As `day01/input.txt`, `2024_07_input.txt` and `2023/21.txt` do. The innermost day counts.
bool names_another_day(const std::filesystem::path& path);

/// Whether a line near the start of a file begins with a code.
bool holds_codes(const std::filesystem::path& path);

}  // namespace keypad::cli
