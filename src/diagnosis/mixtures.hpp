#pragma once

#include <cstddef>
#include <vector>

#include "keypad/explanation.hpp"

namespace keypad {

/// Every mixture of some mistakes in routes that is simple enough to try, the simplest first.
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
  Mistake as_one(std::size_t mixture) const;

 private:
  std::vector<Mistake> mistakes_;
  std::vector<Mixture> mixtures_;
};

}  // namespace keypad
