#include <fstream>

#include "cli/manuals/manuals.hpp"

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
