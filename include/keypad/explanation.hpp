#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "keypad/path.hpp"
#include "keypad/robots.hpp"

namespace keypad {

/// A route that a solver takes in place of the ordered one.
struct Replacement {
  const Pad* pad = nullptr;
  Move move;
  Route typed;

  Route best() const { return ordered_route(*pad, move); }
  friend bool operator==(const Replacement&, const Replacement&) = default;
};

/// A small case on which the mistake shows.
struct TestCase {
  std::string code;
  Robots robots;
  Integer right;
  Integer wrong;
};

/// The ordered routes with these replacements, at every level, give exactly the wrong total.
struct Explanation {
  Robots robots;
  bool example = false;  // on the example's codes in place of the user's
  std::optional<unsigned> wrap_bits;
  std::vector<Replacement> routes;

  bool searches_door = false;   // the door's replacements are the best, given the other ones
  bool passes_example = false;  // its routes give the example's part 1 total
  TestCase test;                // in presses
};

/// A mistake that an `Explanation` cannot express.
struct OtherMistake {
  std::string_view kind;
  std::string habit;
  std::string_view remedy;
  bool passes_example = false;
  TestCase test;  // in totals, for an input of that code alone
};

}  // namespace keypad
