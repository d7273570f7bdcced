// Options that several commands share.
#pragma once

#include "cli/command.hpp"
#include "keypad/error.hpp"
#include "keypad/robots.hpp"

namespace keypad::cli {

inline constexpr Option json_option{"--json", "", "Print JSON, with numbers as strings"};
inline constexpr Option one_count_option{"--robots", "N", "Robots on directional pads (default 2)"};

/// The single count given to `--robots`, or 2.
Robots one_count(const Arguments& arguments, const Command& command, std::size_t limit);

/// A count from `least` to `most` given to `option`, or `otherwise`.
Word bounded_count(const Arguments& arguments, const Option& option, Word least, Word most,
                   Word otherwise);

/// A positive decimal fraction up to `most` given to `option`, or `otherwise`.
double positive_amount(const Arguments& arguments, const Option& option, Word most,
                       double otherwise);

}  // namespace keypad::cli
