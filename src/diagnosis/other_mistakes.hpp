// Mistakes that are not a choice of routes.
#pragma once

#include <vector>

#include "keypad/explanation.hpp"
#include "keypad/puzzle.hpp"

namespace keypad {

/// Slips in the arithmetic, or in reading the input.
std::vector<OtherMistake> find_other_mistakes(const Puzzle& puzzle, const Integer& answer,
                                              Robots robots);

/// A wrong route for just one robot of the chain.
std::vector<OtherMistake> find_one_level_slips(const Puzzle& puzzle, const Integer& answer,
                                               Robots robots);

}  // namespace keypad
