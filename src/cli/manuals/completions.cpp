#include <fmt/format.h>

#include "cli/manuals/manuals.hpp"
#include "core/text.hpp"

namespace keypad::cli {
namespace {

/// "ordered search", or nothing for an option that takes free text.
std::string choices(const Option& option) {
  return option.value.find('|') == std::string_view::npos ? "" : replaced(option.value, "|", " ");
}

std::string subcommand_names() {
  std::string names;
  for (const Command* const command : subcommands())
    names.append(names.empty() ? "" : " ").append(command->name);
  return names;
}

std::string_view case_label(const Command& command) {
  return command.name.empty() ? "*" : command.name;
}

/// The same in all three shells.
std::string single_quoted(std::string_view text) {
  return '\'' + replaced(text, "'", R"('\'')") + '\'';
}

}  // namespace

std::string bash_completion() {
  std::string cases;
  for (const Command* const command : every_command()) {
    std::string names;
    std::string values;
    for (const Option& option : all_options(*command)) {
      names.append(option.name).append(" ");
      if (option.value.empty()) continue;
      values += fmt::format("      [[ $previous == {} ]] && words='{}' && paths=\n", option.name,
                            choices(option));
    }
    cases += fmt::format("    {})\n      [[ $current == -* ]] && words='{}'\n{}{}      ;;\n",
                         case_label(*command), names, values,
                         command->operands.kind == Operands::Kind::code ? "      paths=\n" : "");
  }
  return fmt::format(R"(_keypad_solve() {{
  local current=$2 previous=$3 words='' paths=yes
  ((COMP_CWORD == 1)) && words='{}'
  case ${{COMP_WORDS[1]}} in
{}  esac
  [[ $paths ]] || compopt +o default 2>/dev/null
  mapfile -t COMPREPLY < <(
    compgen -W "$words" -- "$current"
    ((COMP_CWORD == 1)) && compgen -f -- "$current"
  )
}}
complete -o default -o filenames -F _keypad_solve keypad-solve
)",
                     subcommand_names(), cases);
}

std::string zsh_completion() {
  std::string cases;
  for (const Command* const command : every_command()) {
    cases += fmt::format("  {})\n    {}_arguments -S", case_label(*command),
                         command->name.empty() ? "" : "shift words; ((CURRENT--))\n    ");
    for (const Option& option : all_options(*command)) {
      const std::string value =
          option.value.empty() ? "" : fmt::format(":value:({})", choices(option));
      cases +=
          " \\\n      " + single_quoted(fmt::format("{}[{}]{}", option.name, option.help, value));
    }
    cases += command->operands.kind == Operands::Kind::code ? " ':code:'" : " '*:file:_files'";
    cases += "\n    ;;\n";
  }
  return fmt::format(
      "#compdef keypad-solve\n((CURRENT == 2)) && compadd {}\ncase ${{words[2,CURRENT-1][1]}} "
      "in\n{}esac\n",
      subcommand_names(), cases);
}

std::string fish_completion() {
  std::string text;
  for (const Command* const command : every_command()) {
    std::string condition = "not __fish_seen_subcommand_from " + subcommand_names();
    if (!command->name.empty()) {
      condition = fmt::format("__fish_seen_subcommand_from {}", command->name);
      text += fmt::format("complete -c keypad-solve -n __fish_is_first_arg -a {} -d {}\n",
                          command->name, single_quoted(command->summary));
    }
    for (const Option& option : all_options(*command)) {
      text += fmt::format("complete -c keypad-solve -n '{}' -l {} -d {}{}\n", condition,
                          option.name.substr(2), single_quoted(option.help),
                          option.value.empty() ? "" : " -x -a '" + choices(option) + '\'');
    }
  }
  return text;
}

}  // namespace keypad::cli
