// Tells a solver's totals from its other numbers, by label and by behaviour across runs.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "judge/run.hpp"

namespace keypad::judge {

/// Without the last three, only a total that is right can be found.
struct Comparison {
  const Run& first;
  const Run* other = nullptr;      // on other codes
  const Run* again = nullptr;      // on the first input
  const Run* reordered = nullptr;  // on its codes, each in another place
};

/// For each part, where its total is printed, if it is. None at all unless one follows the codes.
using Places = std::vector<std::optional<Place>>;
Places find_totals(const Comparison& runs, std::span<const Part> parts);

std::size_t found_in(const Places& places);

}  // namespace keypad::judge
