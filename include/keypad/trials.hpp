// The inputs on which a solver is tried.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "keypad/code.hpp"

namespace keypad {

/// Five three-digit codes, as in a real input.
using Trial = std::vector<Code>;
inline constexpr std::size_t trial_size = 5;

/// One run of a solver: for each part, the total if it gave one.
struct Reading {
  Trial trial;
  std::vector<std::optional<Integer>> totals;
};

/// Real inputs nearly always have three different digits in a code, and many solvers rely on it.
bool is_puzzle_shaped(Code code);

/// All 1,000 codes, once each, the puzzle-shaped ones first. Within each kind, the first few
/// trials make every move that is new.
std::vector<Trial> deal_trials(Word seed);

/// A code that makes a solver fail in two places in `passing`, an input that it gets through.
std::optional<Code> blame_a_code(const Trial& failing, const Trial& passing,
                                 const std::function<bool(const Trial&)>& fails);

}  // namespace keypad
