#include "cli/command.hpp"

namespace keypad::cli {
namespace {

constexpr std::size_t page_width = 80;

std::string entry(std::string_view term, std::string_view meaning) {
  return wrapped(formatted("  {:<23}  ", term), meaning, page_width);
}

}  // namespace

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> options = command.options;
  options.append_range(std::array{help_option, version_option});
  return options;
}

std::string full_name(const Command& command) {
  return std::string(program_name).append(command.name.empty() ? "" : " ").append(command.name);
}

std::string spelled(const Option& option) {
  return formatted("{}{}{}", option.name, option.value.empty() ? "" : " ", option.value);
}

std::string synopsis(const Command& command) {
  return formatted("{} {}{}", full_name(command), command.options.empty() ? "" : "[OPTIONS] ",
                   command.operands.synopsis);
}

std::string usage_hint(const Command& command) {
  return formatted("Usage: {}\nSee '{} --help'.", synopsis(command), full_name(command));
}

std::string help(const Command& command) {
  std::string text =
      formatted("{}\nUsage: {}\n", wrapped("", command.summary, page_width), synopsis(command));
  if (&command == &solve_command) {
    text +=
        formatted("       {} COMMAND ...\n\nCommands, each with its own --help:\n", program_name);
    for (const Command* const other : subcommands) text += entry(other->name, other->summary);
  }
  text += "\nOptions:\n";
  for (const Option& option : all_options(command)) text += entry(spelled(option), option.help);
  text += "\nExamples:\n";
  for (const Example& example : command.examples) {
    text += formatted("  {}\n      {}\n", example.line, example.purpose);
  }
  return text + '\n' + wrapped("Exit status: ", exit_statuses, page_width);
}

}  // namespace keypad::cli
