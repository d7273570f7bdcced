// A command is data. Parsing, help, the man page and the completions all read this one definition.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/display/output.hpp"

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
  static constexpr std::size_t any_number = ~std::size_t{0};
  enum class Kind { paths, code, command };

  std::string_view synopsis;
  Kind kind;
  std::size_t fewest;
  std::size_t most;
};

/// Values stay text here: the library parses every number, in decimal.
struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string_view, std::string> options;

  bool has(const Option& option) const { return options.contains(option.name); }

  std::optional<std::string_view> value(const Option& option) const {
    const auto found = options.find(option.name);
    if (found == options.end()) return std::nullopt;
    return found->second;
  }
};

struct Command {
  std::string_view name;  // empty for the main job
  std::string_view summary;
  Operands operands;
  std::span<const Option> options;
  std::span<const Example> examples;
  Status (*run)(const Arguments&, Output&);
};

inline constexpr Option help_option{"--help", "", "Show this help"};
inline constexpr Option version_option{"--version", "", "Show the version"};

extern const Command solve_command;
extern const Command check_command;
extern const Command explain_command;
extern const Command keys_command;
extern const Command replay_command;
extern const Command diagnose_command;
extern const Command judge_command;

/// All but the main job.
std::span<const Command* const> subcommands();

/// The command's own options, and those that every command has.
std::vector<Option> all_options(const Command& command);

/// "keypad-solve" or "keypad-solve check".
std::string full_name(const Command& command);

}  // namespace keypad::cli
