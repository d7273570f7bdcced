// Finds what is wrong with a solver that can be asked again and again.
#pragma once

#include <map>

#include "keypad/diagnosis.hpp"

namespace keypad {

/// Three-digit codes: five, as in a real input, unless several trials are joined.
using Trial = std::vector<Code>;
inline constexpr std::size_t trial_size = 5;

/// One run of a solver: for each part, the total if it gave one.
struct Reading {
  Trial trial;
  std::vector<std::optional<Integer>> totals;
  std::map<std::size_t, std::vector<Integer>> presses = {};  // by part, if it gave each code's
};

Integer total_of(const Trial& trial, Robots robots);

/// All 1,000 codes, once each, the puzzle-shaped ones first. Within each kind, the first few
/// trials make every move that is new.
std::vector<Trial> deal_trials(Word seed);

/// So many of the first trials make every move of the puzzle-shaped codes.
inline constexpr std::size_t covering_trials = 11;

Trial one_input(std::span<const Trial> trials);

/// Leaves out any codes that are over.
std::vector<Trial> in_fives(std::span<const Code> codes);

/// With every code in another place.
Trial reordered(Trial trial);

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
