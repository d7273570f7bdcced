// The steps of a diagnosis. Each takes the observations for the one robot count that is meant.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "keypad/explanation.hpp"

namespace keypad {

using Observations = std::span<const Observation>;

/// Those in the line-up that give every observation.
std::vector<Explanation> match(Observations observations, Robots meant);

/// With fewer than this, solving for unknown costs would fit anything.
inline constexpr std::size_t many_observations = 16;

/// Solves for the costs that make some solver, perhaps one of `leads`, give every observation.
std::vector<Explanation> fit(Observations observations, Robots meant,
                             std::vector<Explanation> leads);

/// Puts it in words: a mistake for each route, less the mistakes that change no observation.
/// A route of `known` is taken where it would do as well.
Explanation tidied(const Explanation& explanation, Observations observations,
                   const Replacements& known);

/// Faults that were seen, for when they do not give the figures.
Explanation as_seen(const Replacements& faults, Robots meant);

/// Whether its only mistake is one entry for the door's pad.
bool is_one_door_entry(const Explanation& explanation);

/// Whether it gives the example's part 1 total. A wrong count applies only to the part meant.
bool passes_example(const Explanation& explanation);

/// Says whether a code may be shown with that figure.
using MayShow = std::function<bool(Code, const Integer& right)>;

/// The simplest code on which it shows. Routes are tested alone, with few robots.
TestCase smallest_test(const Explanation& explanation, const MayShow& may_show);

}  // namespace keypad
