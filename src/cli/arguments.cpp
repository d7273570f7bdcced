#include "arguments.hpp"

#include <unistd.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "help.hpp"
#include "keypad/error.hpp"
#include "keypad/text.hpp"
#include "suggest.hpp"

namespace keypad::cli {
namespace {

bool is_option(std::string_view word) { return word.size() > 1 && word.front() == '-'; }

[[noreturn]] void refuse(const Command& command, const std::string& problem) {
  throw Error(problem + "\nUsage: " + synopsis(command) + "\nSee '" + full_name(command) +
              " --help'.");
}

const Command* subcommand_named(std::string_view word) {
  for (const Command* const command : subcommands()) {
    if (command->name == word) return command;
  }
  return nullptr;
}

/// Refuses a word that names no file, but is a command out of place or a slip for one.
void refuse_stray_subcommand(const std::vector<std::string>& words) {
  std::vector<std::string_view> names;
  for (const Command* const command : subcommands()) names.push_back(command->name);
  for (const std::string& word : words) {
    const std::string hint = suggestion(word, names);
    if (is_option(word) || hint.empty() || ::access(word.c_str(), F_OK) == 0) continue;
    if (const Command* const meant = subcommand_named(word)) {
      refuse(*meant, "the command " + quote(word) + " must come first, before options and files");
    }
    throw Error("no file or command is named " + quote(word) + hint);
  }
}

[[noreturn]] void refuse_unknown_option(const Command& command, std::string_view word) {
  std::vector<std::string_view> names;
  for (const Option& option : all_options(command)) names.push_back(option.name);
  refuse(command, full_name(command) + " has no option " + quote(word) +
                      suggestion(word.substr(0, word.find('=')), names));
}

Arguments parse_options(const Command& command, std::vector<std::string> words) {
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
    std::ranges::reverse(words);
    parser.parse(std::move(words));
  } catch (const CLI::ParseError& error) {
    refuse(command, escaped(error.what()));
  }

  Arguments arguments{parser.remaining(), {}};
  for (const std::string& word : arguments.operands) {
    if (is_option(word)) refuse_unknown_option(command, word);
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

Invocation parse_command_line(std::span<char* const> words) {
  const Command* const named = words.empty() ? nullptr : subcommand_named(words.front());
  const Command& command = named != nullptr ? *named : solve_command;
  if (named != nullptr) words = words.subspan(1);

  const auto dashes = std::find(words.begin(), words.end(), std::string_view("--"));
  std::vector<std::string> leading(words.begin(), dashes);
  if (named == nullptr) refuse_stray_subcommand(leading);

  // Building a parser is a measurable part of a five-code run, and most runs have no options.
  Arguments arguments = std::ranges::any_of(leading, is_option)
                            ? parse_options(command, std::move(leading))
                            : Arguments{std::move(leading), {}};
  if (dashes != words.end()) {
    if (command.operands.kind == Operands::Kind::command && !arguments.operands.empty()) {
      refuse(command, "unexpected argument " + quote(arguments.operands.front()) + " before '--'");
    }
    arguments.operands.insert(arguments.operands.end(), dashes + 1, words.end());
  }
  if (!arguments.has(help_option) && !arguments.has(version_option)) {
    check_operands(command, arguments.operands);
  }
  return {&command, std::move(arguments)};
}

}  // namespace keypad::cli
