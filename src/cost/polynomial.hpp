// Polynomials modulo the recurrence, which rewrites x^10 in lower powers.
#pragma once

#include <array>

#include "cost/recurrence.hpp"
#include "keypad/integer.hpp"

namespace keypad {

/// Coefficients, the constant one first.
using Polynomial = std::array<Integer, recurrence_order>;

void multiply_by_x(Polynomial& polynomial);
Polynomial square(const Polynomial& polynomial);

inline void add_product(Integer& sum, const Integer& a, const Integer& b) {
  mpz_addmul(sum.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
}

}  // namespace keypad
