// Great depths in O(log robots) big-number steps.
//
// Write x^k for the costs k levels on. The recurrence rewrites x^10 in lower powers, so repeated
// squaring turns x^n into ten coefficients: how much of each of the first ten levels it holds.
#pragma once

#include <functional>
#include <optional>

#include "keypad/cost.hpp"
#include "keypad/residue.hpp"
#include "keypad/robots.hpp"
#include "keypad/tally.hpp"

namespace keypad {

struct Leap {
  const BigRobots& robots;  // 1 or more
  const std::optional<Modulus>& modulus;
  const std::function<void(double)>& progress;
};

/// With a modulus, the costs are only congruent to the level's.
Level<Integer> leap_to_level(const Leap& leap);

/// One total, at about half the cost of the whole level.
Integer leap_to_total(const Tally& tally, const Leap& leap);

}  // namespace keypad
