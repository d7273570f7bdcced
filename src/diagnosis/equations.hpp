// Linear equations in the costs of the door's moves, and their solution with the fewest non-zeros.
#pragma once

#include <optional>
#include <span>

#include "keypad/explanation.hpp"

namespace keypad {

/// Each observation's total is taken as the sum of weight × an unknown for each move. Gives the
/// unknowns that are not 0, if a solution has few enough of them to be no accident. It works modulo
/// a prime near 2^61, so the caller must check the result.
std::optional<std::vector<Miscount>> sparsest_solution(std::span<const Observation> observations);

/// Whether that arithmetic takes two numbers for the same.
bool are_congruent(const Integer& a, const Integer& b);

}  // namespace keypad
