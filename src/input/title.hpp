#pragma once

#include <optional>
#include <string>

#include "input/cursor.hpp"

namespace keypad {

bool is_letter(char32_t character);

/// The line at the cursor, if it starts with a word. Fails if it may hold a mistyped code.
std::optional<std::string> title_at(Cursor& cursor);

}  // namespace keypad
