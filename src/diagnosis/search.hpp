// Finds the likeliest mistaken solvers that give every observation.
#pragma once

#include <span>
#include <vector>

#include "keypad/explanation.hpp"

namespace keypad {

/// The likeliest first. At least one observation must be wrong.
std::vector<Explanation> find_explanations(std::span<const Observation> observations, Robots meant);

bool gives_all(const Explanation& explanation, std::span<const Observation> observations);

/// Drops the routes that change no observed total, sorts the rest, and marks their twins.
void tidy(Explanation& explanation, std::span<const Observation> observations);

/// Whether its only mistake is one entry for the door's pad.
bool is_one_door_entry(const Explanation& explanation, Robots meant);

}  // namespace keypad
