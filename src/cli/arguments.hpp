#pragma once

#include <span>

#include "cli/command.hpp"

namespace keypad::cli {

struct Invocation {
  const Command* command;
  Arguments arguments;
};

/// `tokens` is the command line without the program's name.
Invocation parse_command_line(std::span<const std::string> tokens);

}  // namespace keypad::cli
