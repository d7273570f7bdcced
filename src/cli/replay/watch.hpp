// The animation of `replay --watch`.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "cli/display/drawing.hpp"
#include "cli/display/output.hpp"
#include "keypad/replay.hpp"

namespace keypad::cli {

/// Draws in place on the ordinary screen, so the last frame stays when the program ends.
class Watch {
 public:
  /// Refuses if there is no terminal, or the chain does not fit it.
  Watch(Robots robots, double presses_per_second, Output& output);
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch();

  /// Replays `keys` one at a time, and returns what the door received. It stops drawing at a panic.
  std::string play(Replay& replay, std::string_view keys);

  /// Leaves the frame on the screen. The next sequence is drawn below it.
  void finish();

 private:
  Picture frame(const Chain& chain) const;
  void show(const Chain& chain);

  std::chrono::duration<double> pause_;
  Output& output_;
  std::size_t columns_;
  std::size_t drawn_rows_ = 0;
  std::string person_keys_;
  std::string door_keys_;
};

}  // namespace keypad::cli
