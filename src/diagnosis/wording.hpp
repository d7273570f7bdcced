#pragma once

#include <string>
#include <vector>

#include "keypad/explanation.hpp"

namespace keypad {

/// One thing to fix.
struct Fault {
  std::string habit;               // continues "a solver that", and says what it should do
  std::vector<std::string> moves;  // a line for each
};

/// Routes with the same habit behind them come together.
std::vector<Fault> faults_of(const Explanation& explanation, Robots meant);

}  // namespace keypad
