// Mistakes in choosing routes.
#include "diagnosis/mistakes.hpp"

namespace keypad {
namespace {

// Each is about log2 of how many mistakes of its kind five codes can show.
constexpr Rarity common_habit = 2;       // four diagonals; three ways over the gap
constexpr Rarity odd_habit = 3;          // five ways to step
constexpr Rarity patch = 2;              // one of the four or so moves that a habit changes
constexpr Rarity directional_entry = 3;  // ten other orders
constexpr Rarity door_entry = 5;         // about thirty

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
    return (place + (first.contains(arrow) ? 0 : 1)) % 2;
  });
}

/// The routes that differ from `route` by one wrong, missing or extra arrow.
std::vector<std::string> typos_of(Route route) {
  const std::string keys(route.keys());
  std::vector<std::string> typos;
  for (const char arrow : std::string_view("<>^v")) {
    for (std::size_t at = 0; at + 1 < keys.size(); ++at)
      typos.push_back(std::string(keys).replace(at, 1, 1, arrow));
  }
  for (std::size_t at = 0; at + 1 < keys.size(); ++at)
    typos.push_back(std::string(keys).erase(at, 1));
  for (const char arrow : best_arrow_order) {
    for (std::size_t at = 0; at < keys.size(); ++at)
      typos.push_back(std::string(keys).insert(at, 1, arrow));
  }
  return typos;
}

Rarity rarity_of_order(const Pad& pad, Move move, Route route) {
  if (crosses_gap(pad, move, route) && !zigzags(route)) return common_habit;  // so few moves can
  if (&pad == &directional_pad) return directional_entry;
  return zigzags(route) ? door_entry + 2 : door_entry;  // nobody writes a zigzag in a table
}

std::string habit_behind(const Replacement& route) {
  if (is_typo(route)) {
    return "has an entry with a wrong, missing or extra arrow. It should end each route on the key "
           "that it is meant for, with no detour.";
  }
  if (route.crosses_gap())
    return "crosses the gap. It should drop any route that passes over it, even for one step.";
  if (zigzags(route.typed))
    return "zigzags. It should keep equal arrows together, since a repeated key costs one press.";
  constexpr std::array<std::string_view, 4> directions{"left", "down", "up", "right"};
  return formatted(
      "moves {0} before {1}. It should move {1} first, or try both orders at every level and keep "
      "the cheaper.",
      directions[best_arrow_order.find(route.typed.arrows().front())],
      directions[best_arrow_order.find(route.typed.arrows().back())]);
}

}  // namespace

Route swapped_route(const Pad& pad, Move move) {
  const Route best = ordered_route(pad, move);
  return Route(std::string(best.arrows().rbegin(), best.arrows().rend()) + 'A');
}

std::vector<Mistake> habits(const Pad& pad, std::span<const Move> moves) {
  std::vector<Mistake> mistakes;
  const auto add = [&](Rarity rarity, auto route_of,
                       std::initializer_list<std::string_view> variants) {
    for (const std::string_view variant : variants) {
      Mistake mistake{rarity, {}};
      for (const Move move : moves) {
        const Replacement route{&pad, move, route_of(pad, move, variant)};
        if (route.typed != route.best()) mistake.routes.push_back(route);
      }
      if (!mistake.routes.empty()) mistakes.push_back(std::move(mistake));
    }
  };
  add(&pad == &numeric_pad ? commonest_rarity : common_habit, swaps_a_diagonal,
      {"<^", "<v", "^>", "v>"});
  add(common_habit, ignores_the_gap, {"<>", "<", ">"});
  add(odd_habit, skirts_the_gap, {"<>^v", "^v<>", "<v^>"});
  add(odd_habit, alternates, {"<>", "^v"});
  return mistakes;
}

std::vector<Mistake> route_mistakes(const Pad& pad, std::span<const Move> moves) {
  std::vector<Mistake> mistakes = habits(pad, moves);
  const auto add_without = [&](const Mistake& habit, std::size_t i) {
    Mistake rest{habit.rarity + patch, habit.routes};
    rest.routes.erase(rest.routes.begin() + static_cast<std::ptrdiff_t>(i));
    return mistakes.emplace_back(std::move(rest));
  };
  for (const Mistake& habit : habits(pad, moves)) {
    // With more moves than five codes make, the pairs would swamp the line-up.
    const std::size_t size = habit.routes.size();
    if (habit.rarity >= common_habit || size < 3 || size > 6) continue;
    for (std::size_t i = 0; i < size; ++i) {
      const Mistake once = add_without(habit, i);
      for (std::size_t j = 0; j < i && size > 3; ++j) add_without(once, j);
    }
  }
  mistakes.append_range(wrong_entries(pad, {moves.begin(), moves.end()}));
  return mistakes;
}

std::vector<Mistake> wrong_entries(const Pad& pad, std::vector<Move> moves) {
  // A short route has fewer ways to go wrong, so each of them is likelier.
  std::ranges::stable_sort(moves, {},
                           [&](Move move) { return ordered_route(pad, move).keys().size(); });
  std::vector<Mistake> mistakes;
  for (const Move move : moves) {
    const Route best = ordered_route(pad, move);
    std::set<std::string, std::less<>> seen{std::string(best.keys())};
    const auto add = [&](Rarity rarity, Route route) {
      if (seen.emplace(route.keys()).second) mistakes.push_back({rarity, {{&pad, move, route}}});
    };
    for (const Route route : direct_routes(pad, move))
      add(rarity_of_order(pad, move, route), route);
    for (const std::string& keys : typos_of(best)) add(typo_rarity, Route(keys));
    for (const std::string& keys : typos_of(swapped_route(pad, move)))
      add(typo_rarity + 1, Route(keys));
  }
  return mistakes;
}

bool is_typo(const Replacement& route) {
  return !std::ranges::is_permutation(route.typed.keys(), route.best().keys());
}

Mistake wrong_route(const Replacement& route) {
  if (route.follows) return {0, {route}};
  const std::string detail =
      formatted("{}{}{} pad, {}: {}{} in place of {}", route.place, route.place.empty() ? "" : ": ",
                route.pad->name(), route.move, route.typed,
                route.has_twin ? ", or a route of the same cost," : "", route.best());
  return {0, {route}, {}, habit_behind(route), detail};
}

Mistake miscount(const Miscount& fault) {
  const Integer& extra = fault.extra_presses;
  const auto change = [=](Model& model) { model.miscounts.push_back(fault); };
  const std::string detail =
      formatted("numeric pad, {}: costs {} {} too {}", fault.move, decimal(abs(extra)),
                abs(extra) == 1 ? "press" : "presses", extra > 0 ? "many" : "few");
  return {typo_rarity - 3, {}, change, "gets the cost of a move wrong. Look at its entry.", detail};
}

}  // namespace keypad
