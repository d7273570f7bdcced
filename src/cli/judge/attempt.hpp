// One run of a solver, and the numbers that it printed.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "keypad/prices.hpp"
#include "keypad/trials.hpp"
#include "os/process.hpp"

namespace keypad::cli {

struct Part {
  Robots robots;
  Prices prices;

  Integer total(const Trial& trial) const;
};

/// Where a number stands from one run to the next: its caption, and how many more follow with it.
using Slot = std::pair<std::string, std::size_t>;

struct Attempt {
  struct Number {
    Integer value;
    int part_label = 0;
    std::size_t order = 0;  // greater for those printed later
  };

  Attempt(Trial codes, os::Run finished, const std::vector<Part>& parts);

  Trial trial;
  os::Run run;                      // with only the ends of its streams
  std::map<Slot, Number> numbers;   // the last few hundred on each stream
  std::vector<Integer> right;       // for each part
  std::vector<bool> printed_right;  // anywhere

  bool has_right_totals() const;
  bool timed_out() const { return run.end == os::Run::End::timed_out; }
  bool printed(const Integer& number) const;
  bool ended_like(const Attempt& other) const {
    return run.end == other.run.end && run.status == other.run.status;
  }
};

}  // namespace keypad::cli
