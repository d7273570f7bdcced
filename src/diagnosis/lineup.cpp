#include "diagnosis/lineup.hpp"

#include <algorithm>

namespace keypad {
namespace {

constexpr std::size_t searching_member = 0;
constexpr Rarity search_rarity = 2;
constexpr std::size_t farthest_overshoot = 5;

Rarity rarity_of_count(Robots used, Robots meant) {
  const auto [fewer, more] = std::minmax(used.count, meant.count);
  if (more - fewer <= 2) return 2 * static_cast<Rarity>(more - fewer);
  return used == part_1 || used == part_2 ? 5 : 22;
}

std::vector<Move> moves_made(const Tally& tally) {
  std::vector<Move> moves;
  numeric_pad.for_each_move([&](Move move) {
    if (tally.weight(move) != 0) moves.push_back(move);
  });
  return moves;
}

}  // namespace

const SlipSets& directional_slips() {
  static const SlipSets slips = [] {
    std::vector<Move> moves;
    directional_pad.for_each_move([&](Move move) { moves.push_back(move); });
    return SlipSets(directional_pad, moves);
  }();
  return slips;
}

Lineup::Lineup(const Tally& tally, Robots meant)
    : meant_(meant),
      moves_(moves_made(tally)),
      door_slips_(numeric_pad, moves_),
      slip_extras_(door_slips_.slips().size()),
      totals_(door_slips_.sets().size() + 1) {
  for (const Move move : moves_) {
    weights_[move] = Estimate::of(tally.weight(move));
    total_weight_ += weights_[move].size;
  }
}

void Lineup::for_each_family(const std::function<void(const Family&)>& visit) const {
  const std::size_t deepest = std::max(meant_.count + farthest_overshoot, part_2.count);
  for (std::size_t set = 0; set < directional_slips().sets().size(); ++set) {
    const Routes<Route> routes = routes_with(directional_slips().routes(set));
    CostEngine engine(routes, Estimate{1, 1});
    for (Robots robots; robots.count <= deepest; ++robots.count, engine.add_robot()) {
      const Rarity rarity =
          directional_slips().sets()[set].rarity + rarity_of_count(robots, meant_);
      if (rarity > rarest) continue;
      Estimate total;
      for (const Move move : moves_) total += weights_[move] * engine.door_cost(move);
      visit({rarity, set, robots, engine.level(), total});
    }
  }
}

std::span<const Word> Lineup::totals(const Family& family, Rarity most) {
  const auto extra = [&](Move move, const auto& way) {
    const Word best = cost_of(ordered_routes.numeric[move], family.level).low;
    return weights_[move].low * (cost_of(way, family.level).low - best);
  };
  const std::vector<Slip>& slips = door_slips_.slips();
  for (std::size_t i = 0; i < slips.size() && slips[i].rarity <= most; ++i) {
    slip_extras_[i] = 0;
    for (const Replacement& route : slips[i].routes)
      slip_extras_[i] += extra(route.move, route.typed);
  }

  Word& searched = totals_[searching_member] = family.total.low;
  for (const Move move : moves_) searched += extra(move, searched_routes.numeric[move]);

  const std::vector<SlipSets::Set>& sets = door_slips_.sets();
  const std::span<Word> by_set = std::span(totals_).subspan(1);
  by_set[0] = family.total.low;
  std::size_t set = 1;
  for (; set < sets.size() && sets[set].rarity <= most; ++set) {
    by_set[set] = by_set[sets[set].earlier] + slip_extras_[sets[set].slip];
  }
  return {totals_.data(), set + 1};
}

Rarity Lineup::rarity_of(std::size_t member) const {
  return member == searching_member ? search_rarity : door_slips_.sets()[member - 1].rarity;
}

Explanation Lineup::describe(const Family& family, std::size_t member) const {
  Explanation explanation;
  explanation.robots = family.robots;
  explanation.routes = directional_slips().routes(family.directional_set);
  explanation.searches_door = member == searching_member;
  if (!explanation.searches_door) {
    std::ranges::copy(door_slips_.routes(member - 1), std::back_inserter(explanation.routes));
    return explanation;
  }
  for (const Move move : moves_) {
    const auto cost = [&](const Route& route) { return cost_of(route, family.level); };
    const Route cheapest = *std::ranges::min_element(searched_routes.numeric[move], {}, cost);
    if (cheapest != ordered_routes.numeric[move]) {
      explanation.routes.push_back({&numeric_pad, move, cheapest});
    }
  }
  return explanation;
}

}  // namespace keypad
