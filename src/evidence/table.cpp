#include "evidence/table.hpp"

#include "core/text.hpp"

namespace keypad {
namespace {

/// All that will ever differ have parted by this count.
Integer deep_cost(const Replacement& route) {
  static const Level<Integer> level = level_at(part_2);
  return cost_of(route.typed, level);
}

}  // namespace

std::optional<Key> end_of(const Replacement& route) {
  const char end = route.walk().end;
  if (end == Pad::gap || end == Pad::outside || route.typed.arrows().contains('A'))
    return std::nullopt;
  return Key{end};
}

bool is_legal(const Replacement& route) {
  return end_of(route) == route.move.to && !route.crosses_gap() && !route.walk().leaves_pad;
}

std::optional<Robots> first_shows(const Replacement& route) {
  for (Robots robots; robots <= part_2; ++robots.count) {
    if (ExplainedSolver({robots, {route}}).door_costs.values !=
        ExplainedSolver({robots}).door_costs.values)
      return robots;
  }
  return std::nullopt;
}

Replacements RouteTable::faults() const {
  Replacements found;
  for (const Replacements& candidates : entries) {
    Replacements legal;
    for (const Replacement& route : candidates) (is_legal(route) ? legal : found).push_back(route);
    const auto cheapest = std::ranges::min_element(legal, {}, deep_cost);
    if (cheapest != legal.end() &&
        deep_cost(*cheapest) > deep_cost({cheapest->pad, {}, cheapest->best()}))
      found.push_back(*cheapest);
  }
  return found;
}

Replacements RouteTable::routes() const {
  return mapped(entries,
                [](const Replacements& all) { return std::ranges::min(all, {}, deep_cost); });
}

std::vector<Move> RouteTable::missing() const {
  const Replacements known =
      filtered(routes(), [](const Replacement& route) { return route.move.from != route.move.to; });
  std::vector<Move> absent;
  for (const Pad* const pad : {&directional_pad, &numeric_pad}) {
    for (const Move move : pad->moves()) {
      if (move.from != move.to && contains(known, pad, &Replacement::pad) &&
          entry_for({pad, move, {}}, known) == nullptr)
        absent.push_back(move);
    }
  }
  return absent;
}

}  // namespace keypad
