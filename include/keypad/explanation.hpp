// An explanation is a mistaken solver, described fully enough to be run.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "keypad/path.hpp"
#include "keypad/prices.hpp"
#include "keypad/puzzle.hpp"

namespace keypad {

/// Some codes, and the total that a solver made of them.
struct Observation {
  Puzzle puzzle;
  Integer total;
};

/// A route that a solver takes in place of the ordered one.
struct Replacement {
  const Pad* pad = nullptr;
  Move move;
  Route typed;
  bool has_twin = false;  // another likely route for the move would give the same totals

  Route best() const { return ordered_route(*pad, move); }
};

/// A door move with a cost that no likely route has.
struct Miscount {
  Move move;
  Integer extra_presses;
};

/// A small case on which the mistake shows.
struct TestCase {
  std::string code;
  Robots robots;
  Integer right;
  Integer wrong;
};

/// How far-fetched a mistake is: about log2 of how many others are as likely. Rarities add up.
using Rarity = int;

struct Explanation {
  Robots robots;
  std::vector<Replacement> routes;  // at every level
  std::vector<Miscount> miscounts;
  bool example = false;  // it reads the example's codes in place of the user's
  std::optional<unsigned> wrap_bits;

  // Any other mistake has a name, its own words, and its own way to reach a total.
  std::string_view kind;
  std::string habit;
  std::string_view remedy;
  std::function<Integer(const Puzzle&, const Prices&, Robots)> sum;

  Rarity rarity = 0;
  bool may_be_chance = false;  // so many likelier solvers were tried that a match says little

  // What running it shows.
  bool passes_example = false;  // it gives the example's published total, for part 1
  TestCase test;                // in presses; with a `kind`, in totals for that code alone
};

/// Runs an explanation, which must outlive it.
class ExplainedSolver {
 public:
  explicit ExplainedSolver(const Explanation& explanation);

  /// Before any wrapping round.
  Integer total(const Puzzle& puzzle) const;
  Integer presses(Code code) const;

  bool gives(const Observation& observation) const;

 private:
  const Explanation& explanation_;
  Prices prices_;
};

/// The ordered routes with replacements: a source of routes for the cost engine.
Routes<Route> routes_with(const std::vector<Replacement>& replacements);

}  // namespace keypad
