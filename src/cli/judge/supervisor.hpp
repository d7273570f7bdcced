// Runs someone's program, with no shell, in bounded time and memory.
#pragma once

#include <chrono>
#include <csignal>
#include <string>
#include <vector>

#include "system.hpp"

namespace keypad::cli {

using Seconds = std::chrono::duration<double>;

struct Launch {
  std::vector<std::string> words;
  std::string input;   // the file on its standard input
  std::string folder;  // empty to stay in the current one
  Seconds timeout{};
};

struct Run {
  enum class End { exited, signalled, hung, flooded };
  static constexpr std::size_t most_bytes = std::size_t{16} << 20;  // on each stream

  End end = End::exited;
  int code = 0;  // the exit status or the signal
  std::string output;
  std::string errors;
};

/// Thrown in place of dying at once, so that the solver is ended and the scratch folder removed.
struct Interrupted {
  int signal;
};

/// While it lives, it takes this process's signals and adopts orphaned descendants.
class Supervisor {
 public:
  Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  /// No descendant of the program outlives the call. Throws `Error` if it cannot start.
  Run run(const Launch& launch) const;

 private:
  void throw_if_interrupted() const;

  sigset_t original_mask_{};
  Descriptor signals_;
};

}  // namespace keypad::cli
