#include "diagnosis/lineup.hpp"

#include <algorithm>
#include <random>

#include "diagnosis/mistakes.hpp"
#include "keypad/cost.hpp"

namespace keypad {
namespace {

constexpr std::size_t farthest_overshoot = 5;

const Mixtures& directional_mixtures() {
  static const Mixtures mixtures = [] {
    std::vector<Move> moves;
    directional_pad.for_each_move([&](Move move) { moves.push_back(move); });
    std::vector<Mistake> mistakes = habits(directional_pad, moves);
    std::ranges::move(wrong_entries(directional_pad, moves), std::back_inserter(mistakes));
    return Mixtures(std::move(mistakes));
  }();
  return mixtures;
}

/// A total is linear in the costs below the door: these are the ones that it holds, and how often.
template <class Number, Number Cost::*part>
class Usage {
 public:
  void add(const Route& route, Number weight) {
    for_each_move(route.keys(), [&](Move move) {
      const std::size_t index = directional_pad.index_of(move);
      const auto term = std::ranges::find(terms_, index, &Term::first);
      (term != terms_.end() ? *term : terms_.emplace_back(index, 0)).second += weight;
    });
    std::erase_if(terms_, [](const Term& term) { return term.second == 0; });
  }

  Number cost(const Level<Cost>& level) const {
    Number sum = 0;
    for (const auto& [index, times] : terms_) sum += times * level.values[index].*part;
    return sum;
  }

 private:
  using Term = std::pair<std::size_t, Number>;
  std::vector<Term> terms_;
};

/// What it takes for a solver whose total is about `size` to print the fingerprint's.
Rarity rarity_of_size(double size, const Fingerprint& print) {
  const double printed = print.rough_total;
  constexpr double door_factor = 2;  // mistakes on the door's pad change a total by less
  // Negated, so that sizes too great for a double count as near.
  if (!(printed * door_factor < size || printed > size * door_factor)) return 0;
  if (size < printed || size * door_factor < 0x1p31) return rarest + 1;
  return size * door_factor < 0x1p63 ? print.wrap_32_rarity : print.wrap_64_rarity;
}

}  // namespace

Fingerprint::Fingerprint(std::span<const Observation> observations, const Model& base)
    : adds_part_1(base.adds_part_1),
      wrap_32_rarity(wraps_round(32, observations.size()).rarity),
      wrap_64_rarity(wraps_round(64, observations.size()).rarity) {
  std::mt19937_64 random;
  for (const Observation& observation : observations) {
    const Word scale = random() | 1U;  // odd, so that it loses no bits
    const Sum sum = base.sum(observation.puzzle);
    total += scale * to_word(observation.total - sum.rest);
    rough_total += observation.total.get_d() - sum.rest.get_d();
    for (const auto& [move, weight] : sum.weights) {
      weights[move] += scale * to_word(weight);
      rough_weights[move] += weight.get_d();
    }
  }
}

std::vector<Move> Fingerprint::moves() const {
  std::vector<Move> made;
  numeric_pad.for_each_move([&](Move move) {
    if (rough_weights[move] != 0) made.push_back(move);
  });
  return made;
}

Lineup::Lineup(Robots meant) {
  const std::span mixtures = directional_mixtures().all();
  rows_.reserve(8 * mixtures.size());
  for (std::size_t i = 0; i < mixtures.size(); ++i) {
    const Routes<Route> routes = routes_with(directional_mixtures().as_one(i).routes);
    const auto rarity_at = [&](std::size_t count) {
      return mixtures[i].rarity + rarity_of_count(Robots{count}, meant);
    };
    std::size_t deepest = std::max(meant.count + farthest_overshoot, part_2.count);
    while (deepest > std::max(meant.count, part_1.count) && rarity_at(deepest) > rarest) --deepest;

    CostEngine engine(routes, Cost{1, 1});
    for (std::size_t count = 0; count <= deepest; ++count, engine.add_robot()) {
      if (count == part_1.count) part_1_levels_.push_back(engine.level());
      if (rarity_at(count) <= rarest)
        rows_.push_back({{rarity_at(count), i, count, 0}, engine.level()});
    }
  }
}

void Lineup::for_each_row(const Fingerprint& print, Rarity most,
                          const std::function<void(Suspect, std::span<const Word>)>& visit) const {
  Usage<Word, &Cost::low> ordered;
  Usage<double, &Cost::size> rough;
  numeric_pad.for_each_move([&](Move move) {
    ordered.add(ordered_routes.numeric[move], print.weights[move]);
    rough.add(ordered_routes.numeric[move], print.rough_weights[move]);
  });
  const std::vector<Mistake>& mistakes = door_.mistakes();
  std::vector<Usage<Word, &Cost::low>> changes(mistakes.size());
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    for (const Replacement& route : mistakes[i].routes) {
      changes[i].add(route.typed, print.weights[route.move]);
      changes[i].add(ordered_routes.numeric[route.move], -print.weights[route.move]);
    }
  }

  const std::span doors = door_.all();
  std::vector<Word> extras(mistakes.size());
  std::vector<Word> totals(doors.size());
  const auto totals_at = [&](const Level<Cost>& level, Rarity spare) {
    for (std::size_t i = 0; i < mistakes.size() && mistakes[i].rarity <= spare; ++i) {
      extras[i] = changes[i].cost(level);
    }
    totals[0] = ordered.cost(level);
    std::size_t door = 1;
    for (; door < doors.size() && doors[door].rarity <= spare; ++door) {
      totals[door] = totals[doors[door].earlier] + extras[doors[door].mistake];
    }
    return std::span(totals).first(door);
  };

  for (const Row& row : rows_) {
    if (row.first.rarity > most) continue;
    const Rarity spare = most - row.first.rarity - rarity_of_size(rough.cost(row.level), print);
    if (spare < 0) continue;
    Level<Cost> level = row.level;
    for (std::size_t i = 0; print.adds_part_1 && i < level.values.size(); ++i)
      level.values[i] += part_1_levels_[row.first.directional].values[i];
    visit(row.first, totals_at(level, spare));
  }
}

Explanation Lineup::describe(const Suspect& suspect, Explanation base) const {
  if (suspect.robots != base.meant.count)
    base = base.with(wrong_count(Robots{suspect.robots}, base.meant));
  return base.with(directional_mixtures().as_one(suspect.directional))
      .with(door_.as_one(suspect.door));
}

}  // namespace keypad
