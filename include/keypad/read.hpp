// Whole inputs to tallies, as fast as the machine allows.
#pragma once

#include <string_view>

#include "keypad/source.hpp"
#include "keypad/tally.hpp"

namespace keypad {

Tally read_tally(std::string_view text, const Notice& notice = {});
Tally read_tally(Source& source, const Notice& notice = {});

/// A large regular file is shared among threads.
Tally read_tally(File& file, const Notice& notice = {});

}  // namespace keypad
