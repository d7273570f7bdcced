// Tallies the codes that follow a cursor, which is past the title and between codes.
#pragma once

#include <optional>

#include "input/cursor.hpp"
#include "keypad/tally.hpp"

namespace keypad {

Tally tally_the_rest(Cursor& cursor);

/// `file` is the cursor's source. If it is large and regular, threads share it.
Tally tally_the_rest(Cursor& cursor, File& file);

/// On threads. Nothing if any part is faulty: a part does not know its line numbers.
std::optional<Tally> tally_in_parts(const File& file, File::Extent whole);

}  // namespace keypad
