// Great depths in O(log robots) big-number steps.
//
// Write x^k for the costs k levels on. The recurrence rewrites x^10 in lower powers, so repeated
// squaring turns x^n into ten coefficients: how much of each of the first ten levels it holds.
#pragma once

#include "keypad/solve.hpp"

namespace keypad {

/// The level at `robots`, which is 1 or more; congruent to it if there is a modulus.
Level<Integer> leap_to_level(const BigRobots& robots, const Settings& settings);

/// One total, at about half the cost of the whole level.
Integer leap_to_total(const Tally& tally, const BigRobots& robots, const Settings& settings);

}  // namespace keypad
