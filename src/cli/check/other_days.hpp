// Tells another day's files from a damaged input for day 21, which must not be skipped.
#pragma once

#include <filesystem>

namespace keypad::cli {

/// As `day01/input.txt`, `2024_07_input.txt` and `2023/21.txt` do. The innermost day counts.
bool names_another_day(const std::filesystem::path& path);

/// Whether a line near the start of a file begins with a code.
bool holds_codes(const std::filesystem::path& path);

}  // namespace keypad::cli
