#include "keypad/cost.hpp"

#include <numeric>

#include "keypad/integer.hpp"
#include "keypad/solve.hpp"
#include "support/testing.hpp"

using namespace keypad;

namespace {

Move move_of(std::string_view keys) { return {Key{keys[0]}, Key{keys[1]}}; }

using Counts = DirectionalTable<std::int64_t>;

void count_moves(Counts& counts, Route route, std::int64_t times) {
  for_each_move(route.keys(), [&](Move move) {
    // The five stay-and-press moves always cost 1, so they are pooled.
    counts[move.from == move.to ? Move{} : move] += times;
  });
}

/// Whether `rival` costs at least as much as `ordered` at every depth.
bool never_cheaper(Route rival, Route ordered) {
  Counts surplus;
  count_moves(surplus, rival, 1);
  count_moves(surplus, ordered, -1);
  for (int level = 0; level <= 8; ++level) {
    // With no negative entry, no later level can have one.
    if (std::ranges::min(surplus.values) >= 0) return true;
    // Else this depth is checked directly: every move here costs the person 1.
    if (std::accumulate(surplus.values.begin(), surplus.values.end(), std::int64_t{0}) < 0)
      return false;
    Counts expanded;
    for (const Move move : directional_pad.moves())
      count_moves(expanded, ordered_routes.directional[move], surplus[move]);
    surplus = expanded;
  }
  return false;
}

template <class Number>
concept CanSearch =
    requires(RouteChoices choices, Level<Number> level) { cost_of(choices, level); };

}  // namespace

TEST_CASE("ordered routes group their arrows and go round the gap") {
  CHECK(ordered_route(numeric_pad, move_of("37")).keys() == "<<^^A");
  CHECK(ordered_route(numeric_pad, move_of("A1")).keys() == "^<<A");
  CHECK(ordered_route(numeric_pad, move_of("70")).keys() == ">vvvA");
  CHECK(ordered_route(numeric_pad, move_of("55")).keys() == "A");
  CHECK(ordered_route(directional_pad, move_of("A<")).keys() == "v<<A");
  CHECK(ordered_route(directional_pad, move_of("vA")).keys() == "^>A");
  CHECK(direct_routes(numeric_pad, move_of("A7")).size() == 10);
  CHECK(candidate_routes(numeric_pad, move_of("A7")).size() == 9);
}

TEST_CASE("no rival beats an ordered route at any depth: the finite proof") {
  for (const Pad* pad : {&numeric_pad, &directional_pad}) {
    for (const Move move : pad->moves()) {
      for (const Route rival : candidate_routes(*pad, move)) {
        CAPTURE(pad->name(), rival.keys());
        CHECK(never_cheaper(rival, ordered_route(*pad, move)));
      }
    }
  }
  CHECK_FALSE(never_cheaper(Route("^>A"), Route(">^A")));
}

TEST_CASE("ordered equals search on every move") {
  CostEngine ordered(ordered_routes, Integer(1));
  CostEngine search(searched_routes, Integer(1));
  for (int depth = 0; depth < 300; ++depth, ordered.add_robot(), search.add_robot()) {
    bool agree = ordered.level().values == search.level().values;
    for (const Move move : numeric_pad.moves())
      agree = agree && ordered.door_cost(move) == search.door_cost(move);
    CAPTURE(depth);
    CHECK(agree);
  }
}

TEST_CASE("ties end at 4 robots") {
  const auto ties = [](Route a, Route b, std::size_t robots) {
    return cost_of(a, level_at(Robots{robots})) == cost_of(b, level_at(Robots{robots}));
  };
  CHECK(ties(Route("^>A"), Route(">^A"), 3));
  for (const Move move : numeric_pad.moves()) {
    for (const Route rival : searched_routes.numeric[move]) {
      CHECK(ties(rival, ordered_routes.numeric[move], 4) ==
            (rival == ordered_routes.numeric[move]));
    }
  }
}

TEST_CASE("residues cannot be searched") {
  STATIC_REQUIRE(CanSearch<Integer>);
  STATIC_REQUIRE_FALSE(CanSearch<Residue>);
}

TEST_CASE("the solver and both oracles agree on all 1,000 codes") {
  for (std::size_t robots = 0; robots <= 3; ++robots) {
    for (const std::string& code : support::all_puzzle_codes()) {
      const int fewest = oracle::search_presses(code, robots);
      CAPTURE(code, robots);
      REQUIRE(presses(Code::parse(code), Robots{robots}) == fewest);
      REQUIRE(oracle::presses(code, robots) == fewest);
    }
  }
}
