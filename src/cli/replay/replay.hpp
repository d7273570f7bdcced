// What `replay` shows: the lines that follow what the door received, and the animation.
#pragma once

#include <chrono>

#include "cli/display/output.hpp"
#include "cli/display/terminal.hpp"
#include "keypad/replay.hpp"
#include "keys/paste.hpp"

namespace keypad::cli {

/// Where an entry is, its label, and any layer that does not fit. Returns whether they all do.
bool write_heading(const Entry& entry);

void write_success(Word count, Robots robots);

/// `loose` and `strict` have just played the entry.
std::string describe_faults(const Verdict& verdict, const Entry& entry, const Chain& loose,
                            const Replay& strict);

/// What a report of faults takes for granted. `robots` is the count, unless the user gave it.
std::string describe_guesses(const Entry& entry, std::optional<Robots> robots);

std::string describe_unknown_form(const Entry& entry);

/// Draws in place on the ordinary screen, so the last frame stays when the program ends.
class Watch {
 public:
  /// Refuses if there is no terminal, or the chain does not fit it.
  Watch(Robots robots, double presses_per_second);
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
  std::size_t columns_;
  std::size_t drawn_rows_ = 0;
  std::string person_keys_;
  std::string door_keys_;
};

}  // namespace keypad::cli
