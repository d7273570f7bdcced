// With many observations, any few door moves can be found faulty, whatever is wrong with them.
#pragma once

#include <span>
#include <vector>

#include "keypad/explanation.hpp"

namespace keypad {

/// Takes the solvers that give the most observations, and solves for the moves that mend each.
std::vector<Explanation> find_faulty_moves(std::span<const Observation> observations, Robots meant);

}  // namespace keypad
