#include "slips.hpp"

#include <algorithm>
#include <bitset>
#include <unordered_set>

namespace keypad {
namespace {

// Enough for every mixture of habits on five codes, and few enough to search in milliseconds.
constexpr std::size_t most_sets = 6000;

/// What a solver with some habit types for a move.
using Habit = std::function<Route(Move)>;

Route reversed_groups(Route route) {
  return Route(std::string(route.arrows().rbegin(), route.arrows().rend()) + 'A');
}

/// Walks one step at a time, taking the first arrow in `order` that gets nearer and avoids the gap.
Route stepwise_route(const Pad& pad, Move move, std::string_view order) {
  const auto ranks = [&](Route route) {
    std::vector<std::size_t> places;
    for (const char arrow : route.arrows()) places.push_back(order.find(arrow));
    return places;
  };
  const RouteChoices& candidates = candidate_routes(pad, move);
  return *std::ranges::min_element(candidates, {}, ranks);
}

/// Goes diagonally for as long as it can, starting sideways or not.
Route staircase_route(const Pad& pad, Move move, bool sideways_first) {
  const auto missteps = [&](Route route) {
    std::vector<bool> wrong;
    for (const char arrow : route.arrows()) {
      const bool sideways = step({}, Key{arrow}).column != 0;
      wrong.push_back(sideways != (sideways_first == (wrong.size() % 2 == 0)));
    }
    return wrong;
  };
  const RouteChoices& candidates = candidate_routes(pad, move);
  return *std::ranges::min_element(candidates, {}, missteps);
}

std::vector<Slip> list_slips(const Pad& pad, const std::vector<Move>& moves) {
  std::vector<Slip> slips;
  const auto add = [&](Rarity rarity, const Habit& habit) {
    Slip slip{rarity, {}};
    for (const Move move : moves) {
      const Replacement replacement{&pad, move, habit(move)};
      if (replacement.typed != replacement.best()) slip.routes.push_back(replacement);
    }
    if (!slip.routes.empty()) slips.push_back(std::move(slip));
  };
  const auto best = [&](Move move) { return ordered_route(pad, move); };
  const auto swapped = [&](Move move) { return reversed_groups(best(move)); };
  const auto is_at_gap = [&](Move move) { return crosses_gap(pad, move, swapped(move)); };
  const bool at_door = &pad == &numeric_pad;

  // The wrong order for a diagonal.
  for (const std::string_view arrows : {"<^", "<v", "^>", "v>"}) {
    add(at_door ? 1 : 2, [&](Move move) {
      const Route route = best(move);
      const bool matches = route.keys().front() == arrows[0] && route.arrows().ends_with(arrows[1]);
      return matches && !is_at_gap(move) ? swapped(move) : route;
    });
  }
  // Crossing the gap on every move that passes it, or on all that go one way.
  for (const std::string_view sideways : {"<>", "<", ">"}) {
    add(2, [&](Move move) {
      const bool matches = best(move).keys().find_first_of(sideways) != std::string_view::npos;
      return matches && is_at_gap(move) ? swapped(move) : best(move);
    });
  }
  // Zigzags: only to get round the gap, or everywhere.
  for (const std::string_view order : {"<>^v", "^v<>", "<v^>"}) {
    add(3,
        [&](Move move) { return is_at_gap(move) ? stepwise_route(pad, move, order) : best(move); });
  }
  for (const bool sideways_first : {true, false}) {
    add(4, [&](Move move) { return staircase_route(pad, move, sideways_first); });
  }
  // One entry of a hand-written table.
  for (const Move move : moves) {
    for (const Route route : direct_routes(pad, move)) {
      if (route == best(move)) continue;
      const bool over_gap = crosses_gap(pad, move, route);
      const Rarity at_the_door = zigzags(route) ? 7 : over_gap ? 2 : 5;
      slips.push_back({at_door ? at_the_door : over_gap ? 2 : 3, {{&pad, move, route}}});
    }
  }
  std::ranges::stable_sort(slips, {}, &Slip::rarity);
  return slips;
}

/// Which moves some slips change, and a hash of how.
struct Footprint {
  std::bitset<numeric_pad.move_count()> moves;
  std::size_t hash = 0;
};

Footprint footprint_of(const Slip& slip) {
  Footprint footprint;
  for (const auto& [pad, move, typed] : slip.routes) {
    footprint.moves.set(pad->index_of(move));
    footprint.hash += std::hash<std::string>{}(symbol(move.from) + std::string(typed.keys()));
  }
  return footprint;
}

}  // namespace

SlipSets::SlipSets(const Pad& pad, const std::vector<Move>& moves)
    : slips_(list_slips(pad, moves)), sets_{{0, 0, 0}} {
  std::vector<Footprint> slip_footprints(slips_.size());
  std::ranges::transform(slips_, slip_footprints.begin(), footprint_of);

  std::vector<Footprint> footprints(1);
  std::unordered_set<std::size_t> seen{0};
  const Rarity rarest_slip = slips_.empty() ? 0 : slips_.back().rarity;
  for (Rarity rarity = 1; rarity <= sets_.back().rarity + rarest_slip; ++rarity) {
    for (std::size_t slip = 0; slip < slips_.size(); ++slip) {
      const Footprint& added = slip_footprints[slip];
      const auto simpler = [&](const Set& set) {
        return set.rarity < rarity - slips_[slip].rarity;
      };
      auto earlier =
          static_cast<std::size_t>(std::ranges::partition_point(sets_, simpler) - sets_.begin());
      for (; earlier < sets_.size() && sets_[earlier].rarity + slips_[slip].rarity == rarity;
           ++earlier) {
        const Footprint base = footprints[earlier];
        if ((base.moves & added.moves).any() || !seen.insert(base.hash + added.hash).second)
          continue;
        sets_.push_back({rarity, earlier, slip});
        footprints.push_back({base.moves | added.moves, base.hash + added.hash});
        if (sets_.size() == most_sets) return;
      }
    }
  }
}

std::vector<Replacement> SlipSets::routes(std::size_t set) const {
  std::vector<Replacement> all;
  for (; set != 0; set = sets_[set].earlier) {
    const std::vector<Replacement>& more = slips_[sets_[set].slip].routes;
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

Routes<Route> routes_with(const std::vector<Replacement>& replacements) {
  Routes<Route> routes = ordered_routes;
  for (const auto& [pad, move, typed] : replacements) {
    (pad == &numeric_pad ? routes.numeric[move] : routes.directional[move]) = typed;
  }
  return routes;
}

}  // namespace keypad
