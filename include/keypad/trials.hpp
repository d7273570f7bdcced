// The inputs on which a solver is tried.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "keypad/code.hpp"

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

/// Real inputs nearly always have three different digits in a code, and many solvers rely on it.
bool is_puzzle_shaped(Code code);

/// All 1,000 codes, once each, the puzzle-shaped ones first. Within each kind, the first few
/// trials make every move that is new.
std::vector<Trial> deal_trials(Word seed);

/// So many of the first trials make every move of the puzzle-shaped codes.
inline constexpr std::size_t covering_trials = 11;

Trial one_input(std::span<const Trial> trials);

/// With every code in another place.
Trial reordered(Trial trial);

}  // namespace keypad
