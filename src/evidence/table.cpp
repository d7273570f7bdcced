#include "evidence/table.hpp"

#include "core/lists.hpp"

namespace keypad {
namespace {

/// All that will ever differ have parted by this count.
Integer deep_cost(const Replacement& route) {
  static const Level<Integer> level = level_at(part_2);
  return cost_of(route.typed, level);
}

}  // namespace

std::optional<Key> end_of(const Replacement& route) {
  Position arm = route.pad->position_of(route.move.from);
  for (const char key : route.typed.arrows()) {
    if (Key{key} == Key::activate) return std::nullopt;
    arm = step(arm, Key{key});
  }
  return route.pad->key_at(arm);
}

bool is_legal(const Replacement& route) {
  return end_of(route) == route.move.to && !route.crosses_gap();
}

std::optional<Robots> first_shows(const Replacement& route) {
  for (Robots robots; robots.count <= part_2.count; ++robots.count) {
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

Replacements RouteTable::missing() const {
  const Replacements known =
      filtered(routes(), [](const Replacement& route) { return route.move.from != route.move.to; });
  Replacements absent;
  for (const Pad* const pad : {&directional_pad, &numeric_pad}) {
    for (const Move move : pad->moves()) {
      const Replacement best{pad, move, ordered_route(*pad, move)};
      if (move.from != move.to && contains(known, pad, &Replacement::pad) &&
          entry_for(best, known) == nullptr)
        absent.push_back(best);
    }
  }
  return absent;
}

}  // namespace keypad
