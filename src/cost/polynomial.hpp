#pragma once

#include <vector>

#include "keypad/integer.hpp"

namespace keypad {

/// Coefficients, the constant one first.
using Polynomial = std::vector<Integer>;

Polynomial square(const Polynomial& polynomial);

}  // namespace keypad
