#pragma once

#include <string>

#include "cli/command.hpp"

namespace keypad::cli {

inline constexpr std::string_view exit_statuses =
    "0 success; 1 a comparison failed; 2 bad usage, bad input or an I/O error.";

/// "--robots LIST".
std::string spelled(const Option& option);

std::string synopsis(const Command& command);

/// Two lines for the end of a message about bad usage.
std::string usage_hint(const Command& command);

std::string help(const Command& command);

}  // namespace keypad::cli
