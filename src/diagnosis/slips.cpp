#include "diagnosis/slips.hpp"

#include <algorithm>
#include <bitset>
#include <unordered_set>

namespace keypad {
namespace {

// Few enough to search in milliseconds. On five codes, only the rarest mixtures are cut off.
constexpr std::size_t most_sets = 6000;

/// The ordered route with its two groups of arrows the other way round.
Route swapped_route(const Pad& pad, Move move) {
  const Route best = ordered_route(pad, move);
  return Route(std::string(best.arrows().rbegin(), best.arrows().rend()) + 'A');
}

bool passes_gap(const Pad& pad, Move move) {
  return crosses_gap(pad, move, swapped_route(pad, move));
}

/// The candidate whose arrows have the lowest `rank(arrow, place)`, the first arrow counting most.
Route greedy_route(const Pad& pad, Move move, auto rank) {
  const RouteChoices candidates = candidate_routes(pad, move);
  return *std::ranges::min_element(candidates, {}, [&](Route route) {
    std::vector<std::size_t> ranks;
    for (const char arrow : route.arrows()) ranks.push_back(rank(arrow, ranks.size()));
    return ranks;
  });
}

// A habit takes a pad, a move and a variant of itself, and gives the route that it leads to.
using Habit = Route (*)(const Pad&, Move, std::string_view variant);

/// The wrong order for the diagonal whose two arrows are `best_order`.
Route swaps_a_diagonal(const Pad& pad, Move move, std::string_view best_order) {
  const Route best = ordered_route(pad, move);
  const bool applies = best.arrows().starts_with(best_order[0]) &&
                       best.arrows().ends_with(best_order[1]) && !passes_gap(pad, move);
  return applies ? swapped_route(pad, move) : best;
}

/// Over the gap, on the moves that have one of the `sideways` arrows.
Route ignores_the_gap(const Pad& pad, Move move, std::string_view sideways) {
  const Route best = ordered_route(pad, move);
  const bool applies = best.arrows().find_first_of(sideways) != std::string_view::npos;
  return applies && passes_gap(pad, move) ? swapped_route(pad, move) : best;
}

/// Round the gap one step at a time, taking the first arrow in `order` that is safe.
Route skirts_the_gap(const Pad& pad, Move move, std::string_view order) {
  if (!passes_gap(pad, move)) return ordered_route(pad, move);
  return greedy_route(pad, move, [&](char arrow, std::size_t) { return order.find(arrow); });
}

/// A staircase that starts with one of the arrows in `first`.
Route alternates(const Pad& pad, Move move, std::string_view first) {
  return greedy_route(pad, move, [&](char arrow, std::size_t place) {
    return (place + (first.find(arrow) == std::string_view::npos ? 1 : 0)) % 2;
  });
}

/// Of one wrong entry in a hand-written table. The door's pad has so many that each proves less.
Rarity rarity_of_entry(const Pad& pad, Move move, Route route) {
  if (&pad == &numeric_pad && zigzags(route)) return 7;
  if (crosses_gap(pad, move, route)) return 2;
  return &pad == &numeric_pad ? 5 : 3;
}

std::vector<Slip> list_slips(const Pad& pad, const std::vector<Move>& moves) {
  std::vector<Slip> slips;
  const auto add = [&](Rarity rarity, Habit habit,
                       std::initializer_list<std::string_view> variants) {
    for (const std::string_view variant : variants) {
      Slip slip{rarity, {}};
      for (const Move move : moves) {
        const Replacement replacement{&pad, move, habit(pad, move, variant)};
        if (replacement.typed != replacement.best()) slip.routes.push_back(replacement);
      }
      if (!slip.routes.empty()) slips.push_back(std::move(slip));
    }
  };
  add(&pad == &numeric_pad ? 1 : 2, swaps_a_diagonal, {"<^", "<v", "^>", "v>"});
  add(2, ignores_the_gap, {"<>", "<", ">"});
  add(3, skirts_the_gap, {"<>^v", "^v<>", "<v^>"});
  add(4, alternates, {"<>", "^v"});

  for (const Move move : moves) {
    for (const Route route : direct_routes(pad, move)) {
      if (route == ordered_route(pad, move)) continue;
      slips.push_back({rarity_of_entry(pad, move, route), {{&pad, move, route}}});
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
