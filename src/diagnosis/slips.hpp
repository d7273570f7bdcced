// The mistakes that people make in choosing routes, and their combinations.
#pragma once

#include <cstddef>
#include <vector>

#include "keypad/explanation.hpp"
#include "keypad/puzzle.hpp"

namespace keypad {

/// How far-fetched a mistake is. Those of combined mistakes add up.
using Rarity = int;

/// One habit, such as "right before up", as the routes that it changes.
struct Slip {
  Rarity rarity;
  std::vector<Replacement> routes;
};

/// Every combination of slips on one pad that is simple enough to try, the simplest first.
class SlipSets {
 public:
  /// Set 0 is empty; each other one is an earlier set and one more slip.
  struct Set {
    Rarity rarity;
    std::size_t earlier;
    std::size_t slip;
  };

  /// `moves` are those that the input makes on the pad.
  SlipSets(const Pad& pad, const std::vector<Move>& moves);

  const std::vector<Slip>& slips() const { return slips_; }
  const std::vector<Set>& sets() const { return sets_; }
  std::vector<Replacement> routes(std::size_t set) const;

 private:
  std::vector<Slip> slips_;
  std::vector<Set> sets_;
};

/// The ordered routes with replacements: a source of routes for the cost engine.
Routes<Route> routes_with(const std::vector<Replacement>& replacements);

}  // namespace keypad
