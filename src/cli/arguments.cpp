#include "cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/help.hpp"
#include "cli/input.hpp"
#include "cli/suggest.hpp"
#include "core/text.hpp"
#include "keypad/error.hpp"

namespace keypad::cli {
namespace {

bool is_option(std::string_view token) { return token.size() > 1 && token.front() == '-'; }

[[noreturn]] void refuse(const Command& command, const std::string& problem) {
  throw Error(problem + "\nUsage: " + synopsis(command) + "\nSee '" + full_name(command) +
              " --help'.");
}

const Command* subcommand_named(std::string_view token) {
  for (const Command* const command : subcommands()) {
    if (command->name == token) return command;
  }
  return nullptr;
}

/// Refuses a token that names no file, but is a command out of place or a slip for one.
void refuse_stray_subcommand(const std::vector<std::string>& tokens) {
  std::vector<std::string_view> names;
  for (const Command* const command : subcommands()) names.push_back(command->name);
  for (const std::string& token : tokens) {
    const std::string hint = suggestion(token, names);
    if (is_option(token) || hint.empty() || is_present(token)) continue;
    if (const Command* const meant = subcommand_named(token)) {
      refuse(*meant, "the command " + quote(token) + " must come first, before options and files");
    }
    throw Error("no file or command is named " + quote(token) + hint);
  }
}

[[noreturn]] void refuse_unknown_option(const Command& command, std::string_view token) {
  std::vector<std::string_view> names;
  for (const Option& option : all_options(command)) names.push_back(option.name);
  refuse(command, full_name(command) + " has no option " + quote(token) +
                      suggestion(token.substr(0, token.find('=')), names));
}

Arguments parse_options(const Command& command, std::vector<std::string> tokens) {
  const std::vector<Option> options = all_options(command);
  CLI::App parser;
  parser.set_help_flag();
  // Operands are left as extras, since CLI11 would read `[a,b]` and `{}` among them as lists.
  parser.allow_extras();
  std::vector<const CLI::Option*> parsed;
  for (const Option& option : options) {
    std::string name(option.name);
    if (option.name == help_option.name) name += ",-h";
    parsed.push_back(option.value.empty() ? parser.add_flag(name)->disable_flag_override()
                                          : parser.add_option(name));
  }

  try {
    std::ranges::reverse(tokens);
    parser.parse(std::move(tokens));
  } catch (const CLI::ParseError& error) {
    refuse(command, escaped(error.what()));
  }

  Arguments arguments{parser.remaining(), {}};
  for (const std::string& token : arguments.operands) {
    if (is_option(token)) refuse_unknown_option(command, token);
  }
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (parsed[i]->count() > 0) arguments.options[options[i].name] = parsed[i]->results().back();
  }
  return arguments;
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  if (operands.size() < command.operands.fewest) {
    refuse(command, full_name(command) + " needs " + std::string(command.operands.synopsis));
  }
  if (operands.size() > command.operands.most) {
    refuse(command, "unexpected argument " + quote(operands[command.operands.most]));
  }
}

}  // namespace

Invocation parse_command_line(std::span<const std::string> tokens) {
  const Command* const named = tokens.empty() ? nullptr : subcommand_named(tokens.front());
  const Command& command = named != nullptr ? *named : solve_command;
  if (named != nullptr) tokens = tokens.subspan(1);

  const auto dashes = std::find(tokens.begin(), tokens.end(), std::string_view("--"));
  std::vector<std::string> leading(tokens.begin(), dashes);
  if (named == nullptr) refuse_stray_subcommand(leading);

  Arguments arguments = parse_options(command, std::move(leading));
  if (dashes != tokens.end()) {
    if (command.operands.kind == Operands::Kind::command && !arguments.operands.empty()) {
      refuse(command, "unexpected argument " + quote(arguments.operands.front()) + " before '--'");
    }
    arguments.operands.insert(arguments.operands.end(), dashes + 1, tokens.end());
  }
  if (!arguments.has(help_option) && !arguments.has(version_option)) {
    check_operands(command, arguments.operands);
  }
  return {&command, std::move(arguments)};
}

}  // namespace keypad::cli
