// The cost engine: the presses for a move, memoized on (from, to, depth).
//
// When an arm presses a key, every arm nearer the person is on `A`, so a move costs the same
// wherever it occurs. `A` to `v` is typed `<vA`, and so costs what `A` to `<`, `<` to `v` and
// `v` to `A` cost one level nearer the person. For the person, every key costs 1.
#pragma once

#include <concepts>

#include "keypad/path.hpp"

namespace keypad {

/// The memo for one depth: what each move on a directional pad costs the person.
template <class Number>
using Level = DirectionalTable<Number>;

/// What it takes to make an arm press `keys`, on a pad whose moves have those `costs`.
template <const Pad& pad, class Number>
constexpr Number cost_of(std::string_view keys, const MoveTable<pad, Number>& costs,
                         Key arm = Key::activate) {
  Number sum{};
#pragma GCC unroll 4
  for (const char key : keys) sum += costs[{std::exchange(arm, Key{key}), Key{key}}];
  return sum;
}

template <class Number>
constexpr Number cost_of(const Route& route, const Level<Number>& level) {
  return cost_of(route.keys(), level);
}

/// Choosing needs an order, so this does not compile for residues.
template <std::totally_ordered Number>
constexpr Number cost_of(const RouteChoices& choices, const Level<Number>& level) {
  Number cheapest = cost_of(*choices.begin(), level);
  for (const Route* route = choices.begin() + 1; route != choices.end(); ++route) {
    Number cost = cost_of(*route, level);
    if (cost < cheapest) cheapest = std::move(cost);
  }
  return cheapest;
}

/// Fills the memo bottom-up. A level needs only the one before it, so only the last is kept.
template <class Number, class Way>
class CostEngine {
 public:
  /// A chain of no robots. `routes` must outlive the engine.
  constexpr CostEngine(const Routes<Way>& routes, const Number& one_press)
      : CostEngine(routes, Level<Number>::from([&](Move) { return one_press; })) {}

  /// Resumes from a level that is already known.
  constexpr CostEngine(const Routes<Way>& routes, Level<Number> level)
      : routes_(&routes), level_(std::move(level)) {}

  constexpr void add_robot() {
    level_ =
        Level<Number>::from([&](Move move) { return cost_of(routes_->directional[move], level_); });
  }

  constexpr Number door_cost(Move move) const { return cost_of(routes_->numeric[move], level_); }
  constexpr const Level<Number>& level() const { return level_; }

 private:
  const Routes<Way>* routes_;
  Level<Number> level_;
};

}  // namespace keypad
