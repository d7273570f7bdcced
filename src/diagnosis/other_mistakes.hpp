// Mistakes that are not a choice of routes.
#pragma once

#include <span>
#include <vector>

#include "keypad/explanation.hpp"

namespace keypad {

/// Mistakes in the arithmetic or in reading the input, each alone.
std::vector<Explanation> other_mistakes(std::span<const Observation> observations, Robots robots);

/// A wrong route for just one robot of the chain.
std::vector<Explanation> one_level_slips(Robots robots);

}  // namespace keypad
