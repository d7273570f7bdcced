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

/// `reader` has just read the entry.
std::string describe_faults(const Verdict& verdict, Robots robots, const Entry& entry,
                            const PasteReader& reader);

}  // namespace keypad::cli
