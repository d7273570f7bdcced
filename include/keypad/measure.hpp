// Finds what is wrong with a solver that can be asked again and again.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "keypad/diagnosis.hpp"
#include "keypad/trials.hpp"

namespace keypad {

struct Interview {
  std::vector<Robots> parts;
  std::vector<Reading> readings;  // those made so far
  std::vector<Trial> trials;      // from `deal_trials`
  std::function<Reading(const Trial&)> ask;

  /// Once this is false, only the runs that confirm what is known are still made.
  std::function<bool()> has_time = [] { return true; };

  // As in `Evidence`.
  Replacements faults = {};
  std::vector<Replacements> leads = {};
};

struct Measurement {
  /// For a part with wrong totals. Each explanation gave every total, on fresh inputs too.
  struct Finding {
    std::size_t part = 0;
    Diagnosis diagnosis;
    std::vector<Reading> disagreeing;  // two runs on the same codes with different totals, or none
  };

  std::vector<Finding> findings;
  std::vector<Reading> readings;  // all of them
  bool ran_out_of_time = false;
};

Measurement measure(Interview interview);

}  // namespace keypad
