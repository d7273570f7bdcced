// Whole inputs to tallies, as fast as the machine allows.
#pragma once

#include <string_view>

#include "keypad/code_reader.hpp"
#include "keypad/source.hpp"
#include "keypad/tally.hpp"

namespace keypad {

Tally read_tally(std::string_view text, const Notice& notice = {});
Tally read_tally(Source& source, const Notice& notice = {});

/// A large regular file is shared among threads.
Tally read_tally(File& file, const Notice& notice = {});

/// Carry on from a cursor that is past the title and between codes. `file` is the cursor's source.
Tally tally_the_rest(Cursor& cursor);
Tally tally_the_rest(Cursor& cursor, File& file);

}  // namespace keypad
