// Solvers whose total is not a function of the codes alone.
#pragma once

#include <span>
#include <vector>

#include "keypad/explanation.hpp"
#include "keypad/trials.hpp"

namespace keypad {

/// Two runs on the same codes with different totals for a part, in the same order if possible; or
/// none.
std::vector<Reading> disagreement(std::span<const Reading> readings, std::size_t part);

/// What two such runs show.
Explanation inconsistency(Robots robots, bool same_order);

}  // namespace keypad
