// The lines that follow what the door received.
#pragma once

#include <string>

#include "cli/display/output.hpp"
#include "keypad/replay.hpp"
#include "keys/paste_reader.hpp"

namespace keypad::cli {

/// Where an entry is, its label, and any layer that does not fit. Returns whether they all do.
bool write_heading(const Entry& entry, Output& output);

void write_success(Word count, Robots robots, Output& output);

/// `loose` and `strict` have just played the entry.
std::string describe_faults(const Verdict& verdict, const Entry& entry, const Chain& loose,
                            const Replay& strict);

/// What a report of faults takes for granted. `robots` is the count, unless the user gave it.
std::string describe_guesses(const Entry& entry, const std::optional<Robots>& robots);

std::string describe_unknown_form(const Entry& entry);

}  // namespace keypad::cli
