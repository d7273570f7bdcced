#include <fstream>

#include "cli/manuals/manuals.hpp"

namespace keypad::cli {

std::vector<const Command*> every_command() {
  std::vector<const Command*> commands(subcommands().begin(), subcommands().end());
  commands.push_back(&solve_command);
  return commands;
}

}  // namespace keypad::cli

int main() try {
  using namespace keypad::cli;
  const auto write = [](const char* name, const std::string& text) {
    return (std::ofstream(name, std::ios::binary) << text).flush().good();
  };
  const bool written =
      write("keypad-solve.1", man_page()) && write("keypad-solve.bash", bash_completion()) &&
      write("_keypad-solve", zsh_completion()) && write("keypad-solve.fish", fish_completion());
  return written ? 0 : 1;
} catch (const std::exception&) {
  return 1;
}
