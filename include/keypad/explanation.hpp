// The vocabulary of a diagnosis. A mistake is a change to the right solver, and an explanation is a
// short list of them: a solver that can be run, to see whether it gives the evidence.
#pragma once

#include "keypad/read.hpp"
#include "keypad/solve.hpp"

namespace keypad {

/// Some codes, and the total that a solver made of them.
struct Observation {
  Puzzle puzzle;
  Integer total;
  std::optional<Robots> robots = {};  // the count meant, if it is not the same for all

  Integer right_total() const { return keypad::total(puzzle.tally, robots.value_or(part_1)); }
};
using Observations = std::span<const Observation>;

/// A route that a solver takes in place of the ordered one.
struct Replacement {
  const Pad* pad = nullptr;
  Move move;
  Route typed;
  bool has_twin = false;   // another likely route for the move would give the same totals
  bool follows = false;    // it is the cheapest by the solver's own costs, which are at fault
  std::string place = {};  // where it was read, as FILE:LINE

  Route best() const { return ordered_route(*pad, move); }
  bool is_on_the_door() const { return pad == &numeric_pad; }
  bool is_for(const Replacement& other) const { return pad == other.pad && move == other.move; }
  Walk walk() const { return keypad::walk(*pad, move.from, typed.keys()); }
  bool crosses_gap() const { return walk().crosses_gap; }
};
using Replacements = std::vector<Replacement>;

/// The one for the same move as `route`, or null.
const Replacement* entry_for(const Replacement& route, const Replacements& routes);

/// The ordered routes with replacements: a source of routes for the cost engine.
Routes<Route> routes_with(const Replacements& replacements);

/// A door move with a cost that no likely route has.
struct Miscount {
  Move move;
  Integer extra_presses;
};

/// How a total is made of the door's costs: the sum of weight × cost, and the rest.
struct Sum {
  std::vector<std::pair<Move, Integer>> weights;
  Integer rest = 0;
};

/// A solver, described fully enough to be run. Left as it is, it is the right one.
struct Model {
  Robots robots;
  Replacements routes = {};  // at every level
  std::vector<Miscount> miscounts = {};
  std::function<Sum(const Puzzle&)> own_sum = {};
  std::string_view kind = {};  // what JSON calls a sum of its own
  bool example = false;        // it reads the example's codes in place of the user's
  bool adds_part_1 = false;    // by its own routes
  std::optional<unsigned> wrap_bits = {};

  Sum sum(const Puzzle& puzzle) const;
};

/// The `kind` of faults that were seen, and do not by themselves give the figures.
inline constexpr std::string_view seen_kind = "seen";

/// The `kind` of a fault that goes with a route's shape, as any on the directional pad does.
inline constexpr std::string_view directional_kind = "directional-pad";

/// How far-fetched a mistake is: about log2 of how many others are as likely. Rarities add up.
using Rarity = int;

struct Mistake {
  Rarity rarity = 0;
  Replacements routes;                      // those that it changes
  std::function<void(Model&)> change = {};  // anything else
  std::string habit = {};                   // continues "a solver that", and says what it should do
  std::string detail = {};                  // the move, if it is about one

  bool is_only_routes() const { return !change; }
};

/// A small case on which the mistakes show.
struct TestCase {
  std::string code;
  Robots robots;
  Integer right;
  Integer wrong;
  bool is_total = false;  // for the code alone; or else its presses
};

struct Explanation : Model {
  explicit Explanation(Robots robots_meant = {}, std::vector<Mistake> all = {});
  Explanation with(Mistake mistake) const;

  /// With another count meant, only the routes and wrap-around are taken to apply.
  bool gives(Observations observations) const;

  /// Whether its only mistake is one entry for the door's pad.
  bool is_one_door_entry() const;

  Robots meant;
  std::vector<Mistake> mistakes;
  Rarity rarity = 0;
  bool may_be_chance = false;  // so many likelier solvers were tried that a match says little

  // What running it shows.
  bool passes_example = false;  // it gives the example's published total, for part 1
  TestCase test;
};

/// Runs a model.
class ExplainedSolver {
 public:
  explicit ExplainedSolver(Model model);

  /// Before any wrapping round.
  Integer total(const Puzzle& puzzle) const;
  bool gives(const Observation& observation) const;

  Level<Integer> level;  // what each directional move costs it
  NumericTable<Integer> door_costs;

 private:
  Model model_;
};

struct Diagnosis {
  enum class Direction { right, high, low };

  /// A code whose presses are wrong, or would alone account for a wrong total.
  struct WrongCode {
    std::string code;
    Direction direction = Direction::right;
  };

  /// A move that may be the faulty one, and a code that makes none of the other candidates.
  struct Candidate {
    Move move;
    std::string test_code;
    Integer test_presses;
  };

  Robots robots;
  Direction direction = Direction::right;  // of the first wrong observation
  std::vector<WrongCode> codes;
  std::vector<Explanation> explanations;  // the likeliest first
  std::vector<Explanation> others;        // those that are only a `kind`
  std::vector<Candidate> candidates;      // none unless the numbers cannot tell them apart
  bool tried_single_codes = true;         // false if a puzzle did not keep its codes

  bool is_explained() const { return !explanations.empty() || !others.empty(); }

  /// Both lists as one, the likeliest first.
  std::vector<const Explanation*> ranked() const;
};

/// "right", "too high" or "too low".
std::string_view to_string(Diagnosis::Direction direction);

Diagnosis::Direction direction_of(const Integer& number, const Integer& right);

}  // namespace keypad
