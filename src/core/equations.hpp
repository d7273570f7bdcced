// Linear equations in whole numbers. They are solved modulo a prime near 2^61, so the caller must
// check what comes of them.
#pragma once

#include <vector>

#include "keypad/integer.hpp"

namespace keypad {

class Equations {
 public:
  using Weights = std::vector<Integer>;  // one for each unknown

  /// Says that the sum of weight × unknown is `total`. False if that contradicts the others.
  bool add(const Weights& weights, const Integer& total);

  /// How many of the equations are independent.
  std::size_t rank() const { return rows_.size(); }

  /// The sum of weight × unknown, if the equations fix it.
  std::optional<Integer> value_of(Weights weights) const;

  /// The unknowns that are not 0, by number: in one solution, or in the sparsest that it finds.
  using Solution = std::vector<std::pair<std::size_t, Integer>>;
  Solution solution() const;
  Solution sparsest_solution();

 private:
  struct Row {
    std::vector<Word> terms;  // the weights, and then the total
    std::size_t solved = 0;   // the unknown whose weight is 1 here, and 0 elsewhere

    Word total() const { return terms.back(); }
    void eliminate(const Row& other);
  };

  /// With the solved unknowns eliminated. `solved` is the first that is left, or else the total.
  Row reduced_row(const Weights& weights, const Integer& total) const;
  void solve_for(Row& row, std::size_t unknown);
  std::size_t non_zeros_after(const Row& swapped, std::size_t unknown) const;

  std::vector<Row> rows_;
};

/// Whether that arithmetic takes two numbers for the same.
bool are_congruent(const Integer& a, const Integer& b);

}  // namespace keypad
