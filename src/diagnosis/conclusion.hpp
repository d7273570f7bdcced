// From solvers that give the evidence to what a user is told.
#pragma once

#include "diagnosis/mistakes.hpp"

namespace keypad {

/// With fewer than this, solving for unknown costs would fit anything.
inline constexpr std::size_t many_observations = 16;

/// Puts it in words: a mistake for each route, less the mistakes that change no observation.
/// A route of `known` is taken where it would do as well.
Explanation tidied(const Explanation& explanation, Observations observations,
                   const Replacements& known);

/// Faults that were seen, for when they do not give the figures.
Explanation as_seen(const Replacements& faults, Robots meant);

/// Adds the codes at fault, and a test for each explanation. The observations are for one count.
Diagnosis conclude(Observations observations, Robots meant, std::vector<Explanation> found);

}  // namespace keypad
