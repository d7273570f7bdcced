// Tells a solver's totals from its other numbers, by how they behave across runs.
#pragma once

#include <optional>
#include <vector>

#include "cli/judge/attempt.hpp"

namespace keypad::cli {

/// For each part, where its total is printed, if that is known.
using TotalSlots = std::vector<std::optional<Slot>>;

std::size_t parts_found(const TotalSlots& slots);

/// A right total gives its own place away.
void learn_from_right_totals(TotalSlots& slots, const Attempt& attempt);

struct Comparison {
  const Attempt& first;
  const Attempt& other;      // on other codes
  const Attempt& again;      // on the first input
  const Attempt& reordered;  // on its codes, each in another place
};

/// Fills in the parts that have no slot yet, where some number behaves as their total would.
void learn_from_behaviour(TotalSlots& slots, const Comparison& runs,
                          const std::vector<Part>& parts);

}  // namespace keypad::cli
