// Answers files: the known totals for one input. docs/check.md describes the format.
#pragma once

#include "input/cursor.hpp"
#include "keypad/robots.hpp"

namespace keypad {

struct KnownAnswer {
  Robots robots;
  Integer total;
  bool names_a_count = false;  // as `2: TOTAL` does, and `Part 2: TOTAL` does not
};

/// One or more answers, in the file's order. A single bare total needs a `lone_part`.
std::vector<KnownAnswer> read_answers(Cursor& cursor, std::optional<Robots> lone_part = {});

}  // namespace keypad
