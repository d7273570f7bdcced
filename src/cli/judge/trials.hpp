// The inputs on which a solver is judged.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "keypad/integer.hpp"

namespace keypad::cli {

/// The values of five three-digit codes, as in a real input.
using Trial = std::array<Word, 5>;

/// All 1,000 codes, once each. The first few trials between them make every move that they can.
std::vector<Trial> plan_trials(Word seed);

/// The codes, each followed by `separator`.
std::string spell(const Trial& trial, char separator);

}  // namespace keypad::cli
