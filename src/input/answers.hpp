// Answers files: the known totals for one input. docs/check.md describes the format.
#pragma once

#include <vector>

#include "input/cursor.hpp"
#include "keypad/integer.hpp"
#include "keypad/robots.hpp"

namespace keypad {

struct KnownAnswer {
  Robots robots;
  Integer total;
};

/// One or more answers, in the file's order.
std::vector<KnownAnswer> read_answers(Cursor& cursor);

}  // namespace keypad
