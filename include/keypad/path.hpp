// Routes: the arrows and the final `A` that make one move.
//
// 3 to 7 takes two `<` and two `^` in any order, but the orders are not equally cheap to type. A
// repeated arrow costs one press, so group them; `<` is the farthest key from `A`, so fetch it
// first and collect the others on the way back. That gives `<<^^A`.
#pragma once

#include "keypad/error.hpp"
#include "keypad/geometry.hpp"

namespace keypad {

class Route {
 public:
  static constexpr std::size_t most_keys = 7;

  constexpr Route() = default;
  explicit constexpr Route(std::string_view keys) {
    if (keys.empty()) throw Error("a route needs one or more keys");
    for (const char key : keys) append(Key{key});
  }

  constexpr void append(Key key) {
    if (!is_directional_key(symbol(key))) throw Error("a route is made of < > ^ v A");
    if (size_ == keys_.size()) throw Error("a route has at most 7 keys");
    keys_[size_++] = symbol(key);
  }

  constexpr std::string_view keys() const { return {keys_.data(), size_}; }
  constexpr std::string_view arrows() const { return keys().substr(0, size_ - 1U); }
  friend constexpr bool operator==(const Route&, const Route&) = default;

 private:
  std::array<char, most_keys> keys_{};
  std::uint8_t size_ = 0;
};

/// The routes to choose among for one move.
class RouteChoices {
 public:
  constexpr void add(Route route) {
    if (size_ == routes_.size()) throw Error("a move has at most 10 routes to choose among");
    routes_[size_++] = route;
  }

  constexpr const Route* begin() const { return routes_.data(); }
  constexpr const Route* end() const { return routes_.data() + size_; }
  constexpr std::size_t size() const { return size_; }

 private:
  std::array<Route, 10> routes_{};  // `A` to 7 has the most: 5 choose 2
  std::size_t size_ = 0;
};

/// The route that makes all its steps of one arrow together, taking the arrows as in `order`.
constexpr Route grouped_route(const Pad& pad, Move move, std::string_view order) {
  const Position from = pad.position_of(move.from);
  const Position to = pad.position_of(move.to);
  Route route;
  for (const char arrow : order) {
    const Position unit = step({}, Key{arrow});
    const int steps = unit.row * (to.row - from.row) + unit.column * (to.column - from.column);
    for (int i = 0; i < steps; ++i) route.append(Key{arrow});
  }
  route.append(Key::activate);
  return route;
}

/// What becomes of an arm that is sent some keys, if nothing stops it.
struct Walk {
  char end = Pad::outside;  // the face under it
  bool crosses_gap = false;
  bool leaves_pad = false;
};

constexpr Walk walk(const Pad& pad, Key from, std::string_view keys) {
  Walk so_far;
  Position arm = pad.position_of(from);
  for (const char key : keys) {
    so_far.end = pad.face_at(arm = step(arm, Key{key}));
    so_far.crosses_gap = so_far.crosses_gap || so_far.end == Pad::gap;
    so_far.leaves_pad = so_far.leaves_pad || so_far.end == Pad::outside;
  }
  return so_far;
}

constexpr bool crosses_gap(const Pad& pad, Move move, Route route) {
  return walk(pad, move.from, route.keys()).crosses_gap;
}

/// Whether a route returns to an arrow that it has left, as `<v<A` does.
constexpr bool zigzags(Route route) {
  int turns = 0;
  const std::string_view arrows = route.arrows();
  for (std::size_t i = 1; i < arrows.size(); ++i) turns += arrows[i] != arrows[i - 1] ? 1 : 0;
  return turns > 1;
}

inline constexpr std::string_view best_arrow_order = "<v^>";
inline constexpr std::string_view swapped_arrow_order = ">^v<";

/// A cheapest route at every depth; docs/algorithm.md has the proof.
constexpr Route ordered_route(const Pad& pad, Move move) {
  const Route route = grouped_route(pad, move, best_arrow_order);
  return crosses_gap(pad, move, route) ? grouped_route(pad, move, swapped_arrow_order) : route;
}

/// Every route with no step to spare, over the gap or not. The ordered one comes first.
constexpr RouteChoices direct_routes(const Pad& pad, Move move) {
  const Route first = ordered_route(pad, move);
  std::array<char, 32> keys{};  // ample, or GCC for arm64 sees its vector code overrun it
  std::ranges::copy(first.keys(), keys.begin());

  RouteChoices routes;
  Route route = first;
  do {
    routes.add(route);
    std::next_permutation(keys.data(), keys.data() + first.arrows().size());
    route = Route(keys.data());
  } while (route != first);
  return routes;
}

/// The direct routes that an arm survives. The ordered one comes first.
constexpr RouteChoices candidate_routes(const Pad& pad, Move move) {
  RouteChoices routes;
  for (const Route route : direct_routes(pad, move)) {
    if (!crosses_gap(pad, move, route)) routes.add(route);
  }
  return routes;
}

/// How every move on both pads is made: `Way` is one `Route`, or `RouteChoices`.
template <class Way>
struct Routes {
  DirectionalTable<Way> directional;
  NumericTable<Way> numeric;

  static constexpr Routes from(auto way_of) {
    return {DirectionalTable<Way>::from([&](Move move) { return way_of(directional_pad, move); }),
            NumericTable<Way>::from([&](Move move) { return way_of(numeric_pad, move); })};
  }
};

extern const Routes<Route> ordered_routes;
extern const Routes<RouteChoices> searched_routes;

}  // namespace keypad
