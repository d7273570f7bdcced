// A command is data. Parsing, help, the man page and the completions all read this one definition.
#pragma once

#include <map>

#include "cli/display/output.hpp"
#include "cli/display/progress.hpp"
#include "cli/display/terminal.hpp"
#include "core/limits.hpp"
#include "keypad/solve.hpp"

namespace keypad::cli {

enum class Status { success = 0, mismatch = 1, error = 2 };

struct Option {
  std::string_view name;
  std::string_view value;  // empty for a flag; `a|b` lists the choices
  std::string_view help;
};

struct Example {
  std::string_view line;
  std::string_view purpose;
};

struct Operands {
  static constexpr std::size_t any_number = ~0UZ;
  enum class Kind { paths, code, command };

  std::string_view synopsis;
  Kind kind;
  std::size_t fewest;
  std::size_t most;
};

struct Arguments;

struct Command {
  std::string_view name;  // empty for the main job
  std::string_view summary;
  Operands operands;
  std::vector<Option> options;
  std::vector<Example> examples;
  Status (*run)(const Arguments&);
};

/// Values stay text here: the library parses every number, in decimal.
struct Arguments {
  const Command& command;
  std::vector<std::string> operands;
  std::map<std::string_view, std::string> options;

  bool has(const Option& option) const { return options.contains(option.name); }
  std::optional<std::string_view> value(const Option& option) const;

  /// The single count given to `--robots`, if any.
  std::optional<Robots> one_count(std::size_t limit) const;

  /// A positive decimal fraction.
  std::optional<double> amount(const Option& option, Word most) const;
};

/// `tokens` is the command line without the program's name.
Arguments parse_command_line(std::span<const std::string> tokens);

/// What went wrong, and the option or command that helps, which the library cannot know.
std::string with_advice(const std::exception& failure);

inline constexpr Option json_option{"--json", "", "Print JSON, with numbers as strings"};
inline constexpr Option one_count_option{"--robots", "N", "Robots on directional pads (default 2)"};
inline constexpr Option help_option{"--help", "", "Show this help"};
inline constexpr Option version_option{"--version", "", "Show the version"};

extern const Command solve_command;
extern const Command check_command;
extern const Command explain_command;
extern const Command keys_command;
extern const Command replay_command;
extern const Command diagnose_command;
extern const Command judge_command;

/// The main job comes last, and takes whatever the others do not.
inline constexpr std::array commands{&check_command,  &explain_command,  &keys_command,
                                     &replay_command, &diagnose_command, &judge_command,
                                     &solve_command};
inline constexpr auto subcommands = std::span(commands).first<commands.size() - 1>();

/// The command's own options, and those that every command has.
std::vector<Option> all_options(const Command& command);

/// "keypad-solve" or "keypad-solve check".
std::string full_name(const Command& command);

inline constexpr std::string_view exit_statuses =
    "0 success; 1 a comparison failed; 2 bad usage, bad input or an I/O error.";

/// "--robots LIST".
std::string spelled(const Option& option);

std::string synopsis(const Command& command);

/// Two lines for the end of a message about bad usage.
std::string usage_hint(const Command& command);

std::string help(const Command& command);

}  // namespace keypad::cli
