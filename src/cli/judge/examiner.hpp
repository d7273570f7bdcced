// Puts trials to a solver, and narrows the first failure to one code.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/judge/trials.hpp"
#include "keypad/prices.hpp"
#include "os/process.hpp"

namespace keypad::cli {

using os::Run;
using os::Seconds;

struct Exam {
  struct Part {
    Robots robots;
    Prices prices;
  };

  std::vector<std::string> command;
  std::optional<std::string> input_path;
  Seconds timeout{};
  std::vector<Part> parts;
  std::vector<Trial> trials;
};

struct Attempt {
  struct Expected {
    Integer total;
    bool printed = false;
  };

  Trial trial{};
  Run run;
  std::vector<Expected> expected;  // one for each part

  bool ran_cleanly() const { return run.end == Run::End::exited && run.status == 0; }
  bool passed() const;
};

struct Failure {
  std::size_t trial_index = 0;
  Attempt attempt;
  std::optional<Attempt> narrowed;  // on one code, five times over
};

/// Nothing if the solver passes every trial.
std::optional<Failure> examine(const Exam& exam);

}  // namespace keypad::cli
