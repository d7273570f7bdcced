#pragma once

#include <array>

#include "cost/polynomial.hpp"

namespace keypad {

using SymmetricMatrix = std::array<Polynomial, recurrence_order>;

/// The sum of matrix[i][j] × x[i] × x[j]. It is quickest if the large entries of `x` come first.
Integer quadratic_form(SymmetricMatrix matrix, const Polynomial& x);

}  // namespace keypad
