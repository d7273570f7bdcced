// Finds tables of routes in source code of any language, by their tokens alone. An entry is
//
//   a pair of keys      ('A', '<'): "v<<A"
//   two joined keys     "A<": ["v<<", "<v<"]
//   a key under a key   'A': {'<': "v<<A"}
//
// and a run of them is a table if most of its routes do lead from the one key to the other.
#pragma once

#include "keypad/explanation.hpp"

namespace keypad {

struct RouteTable {
  std::vector<Replacements> entries;  // each with its one route, or its candidates

  /// The illegal routes, and the cheapest of each entry that lacks a best one.
  Replacements faults() const;

  /// What a solver would take from it: the cheapest of each entry.
  Replacements routes() const;

  /// On the pads that it has entries for. A solver needs none to stay on a key.
  std::vector<Move> missing() const;
};

/// With no entries if there is none. `file` is for the routes' places.
RouteTable read_table(std::string_view source, std::string_view file);

/// Whether a text is a program. Its numbers and keys are then no evidence of what it gives.
bool is_source_code(std::string_view text);

/// Where the arm is after a route that presses only at its end, if that is a key.
std::optional<Key> end_of(const Replacement& route);
bool is_legal(const Replacement& route);

/// The fewest robots with which that route alone changes some code's presses, if any count does.
std::optional<Robots> first_shows(const Replacement& route);

}  // namespace keypad
