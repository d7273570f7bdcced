#include "cli/command.hpp"

#include <array>

namespace keypad::cli {

std::span<const Command* const> subcommands() {
  static constexpr std::array all{&check_command,  &explain_command,  &keys_command,
                                  &replay_command, &diagnose_command, &judge_command};
  return all;
}

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> options(command.options.begin(), command.options.end());
  options.push_back(help_option);
  options.push_back(version_option);
  return options;
}

std::string full_name(const Command& command) {
  return std::string(program_name).append(command.name.empty() ? "" : " ").append(command.name);
}

}  // namespace keypad::cli
