// The man page and the shell completions, written at build time from the commands' definitions.
#pragma once

#include "cli/command.hpp"

namespace keypad::cli {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

/// The subcommands, and last the main job, which takes whatever they do not.
std::vector<const Command*> every_command();

}  // namespace keypad::cli
