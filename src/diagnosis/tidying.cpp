#include <algorithm>

#include "diagnosis/mistakes.hpp"
#include "diagnosis/search.hpp"

namespace keypad {
namespace {

/// A door route that a search would take, given the solver's own directional costs.
bool follows(const Replacement& route, const Level<Integer>& level) {
  if (route.pad != &numeric_pad || is_typo(route) ||
      crosses_gap(numeric_pad, route.move, route.typed))
    return false;
  const Integer cost = cost_of(route.typed, level);
  return cost < cost_of(route.best(), level) &&
         (!zigzags(route.typed) || cost == cost_of(searched_routes.numeric[route.move], level));
}

}  // namespace

Explanation tidied(const Explanation& explanation, Observations observations,
                   const Replacements& known) {
  std::vector<Mistake> mistakes = explanation.mistakes;
  std::erase_if(mistakes, [](const Mistake& mistake) { return !mistake.change; });
  Replacements routes = explanation.routes;
  std::ranges::sort(routes, {}, [](const Replacement& route) {
    return std::pair(route.pad == &numeric_pad, route.pad->index_of(route.move));
  });
  const auto would_do = [&](const Replacement& other) {
    return Explanation(explanation.meant, mistakes)
        .with({0, routes})
        .with({0, {other}})
        .gives(observations);
  };
  for (std::size_t i = routes.size(); i-- > 0;) {
    if (!would_do({routes[i].pad, routes[i].move, routes[i].best()})) continue;
    const bool is_directional = routes[i].pad == &directional_pad;
    routes.erase(routes.begin() + static_cast<std::ptrdiff_t>(i));
    if (is_directional) i = routes.size();  // a route may have mattered only through that one
  }

  for (Replacement& route : routes) {
    const auto is_twin = [&](const Mistake& entry) {
      return entry.routes[0].typed != route.typed && would_do(entry.routes[0]);
    };
    const auto read = std::ranges::find_if(
        known, [&](const Replacement& other) { return other.is_for(route) && would_do(other); });
    if (read != known.end()) {
      route = *read;
    } else if (is_typo(route) || zigzags(route.typed)) {
      route.has_twin = std::ranges::any_of(wrong_entries(*route.pad, {route.move}), is_twin);
    }
  }
  const Level<Integer> level = level_with(routes, explanation.robots);
  for (Replacement& route : routes) {
    route.follows = follows(route, level);
    mistakes.push_back(wrong_route(route));
  }
  Explanation tidy(explanation.meant, mistakes);
  tidy.rarity = explanation.rarity;
  tidy.may_be_chance = explanation.may_be_chance;
  return tidy;
}

Explanation as_seen(const Replacements& faults, Robots meant) {
  Explanation seen(meant);
  for (const Replacement& fault : faults) seen = seen.with(wrong_route(fault));
  seen.kind = seen_kind;
  seen.rarity = -1;
  return seen;
}

bool is_one_door_entry(const Explanation& explanation) {
  return explanation.routes.size() == 1 && explanation.routes[0].pad == &numeric_pad &&
         std::ranges::none_of(explanation.mistakes, [](const Mistake& mistake) {
           return static_cast<bool>(mistake.change);
         });
}

}  // namespace keypad
