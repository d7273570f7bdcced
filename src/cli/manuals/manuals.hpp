// The man page and the shell completions, written at build time from the commands' definitions.
#pragma once

#include "cli/command.hpp"

namespace keypad::cli {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace keypad::cli
