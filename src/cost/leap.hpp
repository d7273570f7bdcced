// Great depths in O(log robots) big-number steps.
//
// With one route to a move, adding a robot is a fixed linear map on the 25 costs of a level. So
// some level is a combination of the ones before it, and then so is every later one, in the same
// way; and so is anything linear in the costs, such as a total.
//
// Write x^k for the costs k levels on. That recurrence rewrites x^10 in lower powers, so repeated
// squaring turns x^n into ten coefficients: how much of each of the first ten levels it holds.
#pragma once

#include "keypad/prices.hpp"

namespace keypad {

inline constexpr std::size_t recurrence_order = 10;

/// a(n) = recurrence[0] × a(n-1) + recurrence[1] × a(n-2) + ..., from 1 robot on.
using Recurrence = std::array<std::int64_t, recurrence_order>;
const Recurrence& recurrence();

/// Modulo the recurrence. The constant coefficient is the first.
using Polynomial = std::array<Integer, recurrence_order>;
void multiply_by_x(Polynomial& polynomial);
Polynomial square(const Polynomial& polynomial);

inline void add_product(Integer& sum, const Integer& a, const Integer& b) {
  mpz_addmul(sum.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
}

/// For 1 robot or more. With a modulus, the costs are only congruent to the level's.
Level<Integer> leap_to_level(const BigRobots& robots, const Settings& settings);

/// One total, at about half the cost of the whole level.
Integer leap_to_total(const Tally& tally, const BigRobots& robots, const Settings& settings);

}  // namespace keypad
