// A line on standard error for work that lasts over a second, if a person is watching it.
#pragma once

#include "os/streams.hpp"

namespace keypad::cli::progress {

/// Names the work in hand, and starts the clock if it is not running.
void begin(std::string_view label);

/// How much of that work is done, from 0 to 1.
void report(double fraction);

/// Removes the line and stops the clock.
void end();

/// Stands round a read or a write. While one waits, another program may be using the screen.
class Pause {
 public:
  /// Keeps the line out of the way of any `text`, if `written` is the terminal.
  explicit Pause(os::Descriptor written = {}, std::string_view text = {});
  Pause(const Pause&) = delete;
  Pause& operator=(const Pause&) = delete;
  ~Pause();
};

}  // namespace keypad::cli::progress
