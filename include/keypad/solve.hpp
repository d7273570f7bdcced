// Exact answers at any depth.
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

/// The puzzle's answer: the sum of presses × value over the codes.
Integer total(const Tally& tally, Robots robots);

/// The fewest keys that the person must press to type `code`.
Integer presses(Code code, Robots robots);

/// What each move on the pad of the robot nearest the door costs the person.
Level<Integer> level_at(Robots robots);

enum class Method { ordered, search };

struct Settings {
  Method method = Method::ordered;
  std::optional<Modulus> modulus;
  std::function<void(double)> progress;  // told now and then what fraction of long work is done
};

/// Answers for a list of robot counts. Neighbouring counts share their work.
class Solver {
 public:
  /// Refuses a list that is past a limit, before any work is done.
  explicit Solver(RobotList robots, Settings settings = {});

  const RobotList& robots() const { return robots_; }
  const std::optional<Modulus>& modulus() const { return settings_.modulus; }

  /// Gives each total, with its index, in the list's order and as soon as it is known.
  void for_each_total(const Tally& codes,
                      const std::function<void(std::size_t, const Integer&)>& visit) const;

  /// The prices at every count. They are all held at once, so lower limits apply.
  std::vector<Prices> prices() const;

 private:
  std::vector<std::size_t> working_order() const;

  RobotList robots_;
  Settings settings_;
};

}  // namespace keypad
