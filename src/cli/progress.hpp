// A line on standard error for work that lasts over a second, if that is a terminal.
#pragma once

namespace keypad::cli::progress {

/// Names the work in hand, and starts the clock if it is not running. `label` is a literal.
void begin(const char* label);

/// How much of that work is done, from 0 to 1.
void report(double fraction);

/// Removes the line and stops the clock.
void end();

/// Keeps the line out of the way of a write to `descriptor`.
class Pause {
 public:
  Pause(int descriptor, bool ends_line);
  Pause(const Pause&) = delete;
  Pause& operator=(const Pause&) = delete;
  ~Pause();
};

}  // namespace keypad::cli::progress
