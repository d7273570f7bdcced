// Runs the cost engine on every mistaken solver, and keeps those that seem to give the answer.
#pragma once

#include <vector>

#include "keypad/explanation.hpp"
#include "keypad/puzzle.hpp"

namespace keypad {

/// The simplest first. Their totals were compared in 64 bits, so each still needs an exact check.
std::vector<Explanation> find_suspects(const Tally& tally, const Integer& answer, Robots meant);

}  // namespace keypad
