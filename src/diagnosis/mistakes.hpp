// The mistakes that people make in choosing routes, and their mixtures.
#pragma once

#include <cstddef>
#include <vector>

#include "keypad/explanation.hpp"

namespace keypad {

/// A habit, such as "right before up", or one wrong entry in a table: the routes that it changes.
struct Mistake {
  Rarity rarity;
  std::vector<Replacement> routes;
};

/// The mistakes that affect `moves` on one pad.
std::vector<Mistake> habits(const Pad& pad, const std::vector<Move>& moves);
std::vector<Mistake> wrong_entries(const Pad& pad, std::vector<Move> moves);

/// The commonest habits, with one or two of their moves put right by hand.
std::vector<Mistake> patched(const std::vector<Mistake>& habits);

/// Whether a route ends on another key than its move does.
bool is_typo(const Replacement& route);

/// Every mixture of some mistakes that is simple enough to try, the simplest first.
class Mixtures {
 public:
  /// Mixture 0 is empty, and each other is an earlier one and one more mistake.
  struct Mixture {
    Rarity rarity;
    std::size_t earlier;
    std::size_t mistake;
  };

  explicit Mixtures(std::vector<Mistake> mistakes);

  const std::vector<Mistake>& mistakes() const { return mistakes_; }
  const std::vector<Mixture>& all() const { return mixtures_; }
  std::vector<Replacement> routes(std::size_t mixture) const;

 private:
  std::vector<Mistake> mistakes_;
  std::vector<Mixture> mixtures_;
};

}  // namespace keypad
