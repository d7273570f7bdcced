#pragma once

#include <sys/types.h>

#include <csignal>

#include "supervisor.hpp"

namespace keypad::cli {

/// A started program. Destroying it ends the program and all its descendants.
class Child {
 public:
  Child(const Launch& launch, int output, int errors, const sigset_t& signal_mask);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// If the program has ended, records how in `run`.
  bool has_ended(Run& run) const;

 private:
  pid_t id_ = 0;
  std::vector<pid_t> older_children_;  // inherited across exec, and none of the program's
};

}  // namespace keypad::cli
