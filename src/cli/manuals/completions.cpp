#include "cli/manuals/manuals.hpp"

namespace keypad::cli {
namespace {

using Kind = Operands::Kind;

/// "ordered search", or nothing for an option that takes free text.
std::string choices(const Option& option) {
  return !option.value.contains('|') ? "" : replaced(option.value, "|", " ");
}

bool takes_a_path(const Option& option) { return option.value == "DIR" || option.value == "REL"; }

std::string subcommand_names() { return joined(subcommands, " ", &Command::name); }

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
  for (const Command* const command : commands) {
    std::string names;
    std::string values;
    for (const Option& option : all_options(*command)) {
      names.append(option.name).append(" ");
      if (option.value.empty()) continue;
      values += formatted("      [[ $previous == {} ]] && words='{}' actions={}\n", option.name,
                          choices(option), takes_a_path(option) ? "-f" : "");
    }
    const Kind kind = command->operands.kind;
    cases += formatted(
        "    {})\n      actions={}\n      [[ $current == -* ]] && words='{}'\n{}{}      ;;\n",
        case_label(*command), kind == Kind::paths ? "-f" : "", names, values,
        kind != Kind::command
            ? ""
            : "      [[ \" ${COMP_WORDS[*]:0:COMP_CWORD} \" == *' -- '* ]] && words='' actions=-f\n"
              "      [[ $previous == -- ]] && actions=-c\n");
  }
  // It keeps to bash 3.2, which macOS has.
  return formatted(R"(_keypad_solve() {{
  local current=$2 previous=$3 words='' actions='' match
  # bash cuts --method=s into three words.
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  ((COMP_CWORD == 1)) && words='{}'
  case ${{COMP_WORDS[1]}} in
{}  esac
  COMPREPLY=()
  while IFS= read -r match; do
    COMPREPLY+=("$match")
  done < <(compgen ${{actions:+"$actions"}} -W "$words" -- "$current")
}}
complete -o filenames -F _keypad_solve keypad-solve
)",
                   subcommand_names(), cases);
}

std::string zsh_completion() {
  std::string cases;
  for (const Command* const command : commands) {
    const Kind kind = command->operands.kind;
    cases += formatted("  {})\n", case_label(*command));
    if (!command->name.empty()) cases += "    shift words; ((CURRENT--))\n";
    if (kind == Kind::command) {
      cases +=
          "    local dashes=${words[(i)--]}\n"
          "    if ((dashes < CURRENT)); then shift $dashes words; ((CURRENT -= dashes)); _normal; "
          "return; fi\n";
    }
    cases += "    _arguments -S";
    for (const Option& option : all_options(*command)) {
      const std::string value =
          takes_a_path(option) ? ":path:_files" : formatted(":value:({})", choices(option));
      cases += " \\\n      " +
               single_quoted(option.value.empty()
                                 ? formatted("{}[{}]", option.name, option.help)
                                 : formatted("{}=[{}]{}", option.name, option.help, value));
    }
    cases += kind == Kind::paths ? " '*:file:_files'" : kind == Kind::code ? " '*:code:()'" : "";
    cases += "\n    ;;\n";
  }
  return formatted(
      "#compdef keypad-solve\n((CURRENT == 2)) && compadd {}\ncase ${{words[2,CURRENT-1][1]}} "
      "in\n{}esac\n",
      subcommand_names(), cases);
}

std::string fish_completion() {
  std::string text;
  for (const Command* const command : commands) {
    std::string condition = "not __fish_seen_subcommand_from " + subcommand_names();
    if (!command->name.empty()) {
      condition = formatted("__fish_seen_subcommand_from {}", command->name);
      text += formatted("complete -c keypad-solve -n __fish_is_first_arg -a {} -d {}\n",
                        command->name, single_quoted(command->summary));
    }
    if (command->operands.kind != Kind::paths)
      text += formatted("complete -c keypad-solve -n '{}' -f\n", condition);
    if (command->operands.kind == Kind::command) {
      text += formatted(
          "complete -c keypad-solve -n '{}; and contains -- -- (commandline -opc)' -a '(complete "
          "-C (string replace -r -- \"^.*? -- +\" \"\" (commandline -cp)))'\n",
          condition);
    }
    for (const Option& option : all_options(*command)) {
      const std::string value =
          takes_a_path(option) ? " -r -F" : " -x -a '" + choices(option) + '\'';
      text += formatted("complete -c keypad-solve -n '{}' -l {} -d {}{}\n", condition,
                        option.name.substr(2), single_quoted(option.help),
                        option.value.empty() ? "" : value);
    }
  }
  return text;
}

}  // namespace keypad::cli
