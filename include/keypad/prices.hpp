#pragma once

#include <optional>
#include <variant>

#include "keypad/code.hpp"
#include "keypad/cost.hpp"
#include "keypad/residue.hpp"
#include "keypad/robots.hpp"
#include "keypad/tally.hpp"

namespace keypad {

/// What the door's moves cost at one robot count: all that is needed to price any code there.
/// With a modulus, results are residues.
class Prices {
 public:
  /// The ordered routes' prices, given the level of costs below the door.
  static Prices from_level(Level<Integer> level, std::optional<Modulus> modulus = {});

  /// The prices at no robots, from which `add_robot` tries every candidate route.
  static Prices start_search(std::optional<Modulus> modulus = {});

  /// The ordered routes' prices, looked up. `robots` is at most `deepest_table`.
  static Prices from_table(Robots robots, std::optional<Modulus> modulus = {});

  /// The deepest chain at which machine words provably suffice.
  static constexpr Robots deepest_table{40};

  void add_robot();

  Integer presses(Code code) const;

  /// The same without allocating, if the prices are from the table and the code is short.
  std::optional<Word> presses_in_a_word(Code code) const;

  Integer total(const Tally& tally) const;

  Integer door_cost(Move move) const;

 private:
  using Costs = std::variant<Robots, CostEngine<Integer, Route>, CostEngine<Residue, Route>,
                             CostEngine<Integer, RouteChoices>>;

  template <class Kind>
  Prices(Kind costs, std::optional<Modulus> modulus)
      : costs_(std::move(costs)), modulus_(std::move(modulus)) {}

  const NumericTable<Word>* word_costs() const;

  Costs costs_;
  std::optional<Modulus> modulus_;
};

}  // namespace keypad
