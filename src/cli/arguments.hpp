#pragma once

#include <span>

#include "command.hpp"

namespace keypad::cli {

struct Invocation {
  const Command* command;
  Arguments arguments;
};

/// `words` is the command line without the program's name.
Invocation parse_command_line(std::span<char* const> words);

}  // namespace keypad::cli
