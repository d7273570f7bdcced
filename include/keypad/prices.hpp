#pragma once

#include <functional>
#include <variant>

#include "keypad/cost.hpp"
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
  static Level<Integer> table_level(Robots robots);

  /// The deepest chain at which machine words provably suffice.
  static constexpr Robots deepest_table{40};

  void add_robot();

  Integer presses(Code code) const;

  /// The same without allocating, if the prices are from the table and the code is short.
  std::optional<Word> presses_in_a_word(Code code) const;

  Integer total(const Tally& tally) const;

  Integer door_cost(Move move) const;

 private:
  struct Table {
    Robots robots;
    const NumericTable<Word>* door;
    Integer door_cost(Move move) const { return to_integer((*door)[move]); }
  };
  using Costs = std::variant<Table, CostEngine<Integer, Route>, CostEngine<Residue, Route>,
                             CostEngine<Integer, RouteChoices>>;

  template <class Kind>
  Prices(Kind costs, std::optional<Modulus> modulus)
      : costs_(std::move(costs)), modulus_(std::move(modulus)) {}

  Costs costs_;
  std::optional<Modulus> modulus_;
};

enum class Method { ordered, search };

struct Settings {
  Method method = Method::ordered;
  std::optional<Modulus> modulus;
  std::function<void(double)> progress;  // told now and then what fraction of long work is done
};

}  // namespace keypad
