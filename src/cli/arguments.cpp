#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/command.hpp"
#include "os/folders.hpp"

namespace keypad::cli {
namespace {

std::size_t edit_distance(std::string_view typed, std::string_view name) {
  std::vector row(std::from_range, std::views::iota(0UZ, name.size() + 1));
  for (const char letter : typed) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == name[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

/// "; did you mean 'NAME'?" for the name that `typed` is a slip for, or nothing.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names) {
  constexpr std::size_t farthest = 2;
  const auto distance = [&](std::string_view name) {
    return typed.size() > name.size() + farthest ? typed.size() : edit_distance(typed, name);
  };
  const std::string_view nearest = std::ranges::min(names, {}, distance);
  return distance(nearest) <= farthest ? "; did you mean " + quote(nearest) + '?' : "";
}

bool is_option(std::string_view token) { return token.size() > 1 && token.front() == '-'; }

template <class... Values>
[[noreturn]] void refuse(const Command& command, Pattern<Values...> problem,
                         const Values&... values) {
  fail("{}\n{}", formatted(problem, values...), usage_hint(command));
}

const Command* subcommand_named(std::string_view token) {
  const auto found = std::ranges::find(subcommands, token, &Command::name);
  return found == subcommands.end() ? nullptr : *found;
}

/// Refuses an operand that names no file, but is a command out of place or a slip for one.
void refuse_stray_subcommand(const std::string& operand) {
  const std::string hint = suggestion(operand, mapped(subcommands, &Command::name));
  if (hint.empty() || os::is_present(os::path_of(operand))) return;
  if (const Command* const meant = subcommand_named(operand))
    refuse(*meant, "the command {} must come first, before options and files", quote(operand));
  fail("no file or command is named {}{}", quote(operand), hint);
}

/// `extras` are the operands and the unknown options, in order.
void check_extras(const Command& command, const std::vector<std::string>& extras) {
  for (std::size_t i = 0; i < extras.size() && &command == &solve_command; ++i) {
    const bool may_be_a_value = i > 0 && is_option(extras[i - 1]);
    if (!is_option(extras[i]) && !may_be_a_value) refuse_stray_subcommand(extras[i]);
  }
  const auto unknown = std::ranges::find_if(extras, is_option);
  if (unknown == extras.end()) return;
  const std::vector<std::string_view> names = mapped(all_options(command), &Option::name);
  refuse(command, "{} has no option {}{}", full_name(command), quote(*unknown),
         suggestion(unknown->substr(0, unknown->find('=')), names));
}

/// CLI11 would take the next argument for the value of `--mod=`, and has its own words for the
/// rest.
void check_values(const Command& command, const Option& option,
                  std::span<const std::string> tokens) {
  const std::string joiner = std::string(option.name) + '=';
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (option.value.empty() && tokens[i].starts_with(joiner))
      refuse(command, "{} takes no value", option.name);
    const bool is_bare =
        tokens[i] == option.name && (i + 1 == tokens.size() || tokens[i + 1].empty());
    if (tokens[i] == joiner || (is_bare && !option.value.empty()))
      refuse(command, "{} needs a value, as in {}; is a variable unset?", option.name,
             spelled(option));
  }
}

Arguments parse_options(const Command& command, std::span<const std::string> tokens) {
  CLI::App parser;
  parser.set_help_flag();
  // Operands are left as extras, since CLI11 would read `[a,b]` and `{}` among them as lists.
  parser.allow_extras();
  std::vector<std::pair<Option, const CLI::Option*>> known;
  for (const Option& option : all_options(command)) {
    check_values(command, option, tokens);
    const std::string name =
        std::string(option.name) + (option.name == help_option.name ? ",-h" : "");
    known.emplace_back(
        option, option.value.empty() ? parser.add_flag(name) : parser.add_option(name)->take_all());
  }
  try {
    parser.parse(std::vector(tokens.rbegin(), tokens.rend()));
  } catch (const CLI::ParseError&) {
    refuse(command, "these options cannot be understood");
  }

  Arguments arguments{command, parser.remaining(), {}};
  check_extras(command, arguments.operands);
  for (const auto& [option, parsed] : known) {
    if (parsed->count() > 0) arguments.options[option.name] = parsed->results().back();
    if (parsed->count() > 1 && !option.value.empty())
      refuse(command, "{} is given more than once", option.name);
  }
  return arguments;
}

}  // namespace

Arguments parse_command_line(std::span<const std::string> tokens) {
  const Command* const named = tokens.empty() ? nullptr : subcommand_named(tokens.front());
  const Command& command = named != nullptr ? *named : solve_command;
  if (named != nullptr) tokens = tokens.subspan(1);

  const auto dashes = std::ranges::find(tokens, std::string_view("--"));
  Arguments arguments = parse_options(command, {tokens.begin(), dashes});
  std::vector<std::string>& operands = arguments.operands;
  if (dashes != tokens.end()) {
    if (command.operands.kind == Operands::Kind::command && !operands.empty())
      refuse(command, "unexpected argument {} before '--'", quote(operands.front()));
    operands.insert(operands.end(), dashes + 1, tokens.end());
  }
  if (arguments.has(help_option) || arguments.has(version_option)) return arguments;
  if (operands.size() < command.operands.fewest)
    refuse(command, "{} needs {}", full_name(command), command.operands.synopsis);
  if (operands.size() > command.operands.most)
    refuse(command, "unexpected argument {}", quote(operands[command.operands.most]));
  return arguments;
}

std::optional<std::string_view> Arguments::value(const Option& option) const {
  if (!has(option)) return std::nullopt;
  return options.at(option.name);
}

std::optional<Robots> Arguments::one_count(std::size_t limit) const {
  const std::optional<std::string_view> text = value(one_count_option);
  if (!text) return std::nullopt;
  const RobotList counts = RobotList::parse(*text, one_count_option.name);
  if (counts.size() == 1) return counts[0].at_most(limit, command.name);
  fail("--robots: {} takes a single count, not {}", command.name, quote(*text));
}

std::optional<double> Arguments::amount(const Option& option, Word most) const {
  if (!has(option)) return std::nullopt;
  const std::string& text = options.at(option.name);
  char* end = nullptr;
  const double amount = std::strtod(text.c_str(), &end);
  const bool is_decimal =
      text.find_first_not_of("0123456789.eE+-") == std::string::npos && *end == 0;
  if (is_decimal && amount > 0 && amount <= static_cast<double>(most)) return amount;
  fail("{}: {} is not a number above 0 and up to {}", option.name, quote(text), with_commas(most));
}

}  // namespace keypad::cli
