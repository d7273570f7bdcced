#include "diagnosis/lineup.hpp"

#include <bitset>
#include <random>
#include <unordered_set>

namespace keypad {
namespace {

// Few enough to search in milliseconds. On five codes, only the rarest mixtures are cut off.
constexpr std::size_t most_mixtures = 8000;
constexpr std::size_t farthest_overshoot = 5;

const Mixtures& directional_mixtures() {
  static const Mixtures mixtures(route_mistakes(directional_pad, directional_pad.moves()));
  return mixtures;
}

/// What a mistake on the door's pad adds to a total: a few of the costs below, so many times each.
using Terms = std::vector<std::pair<std::size_t, Word>>;

Terms terms_of(const Mistake& mistake, const Fingerprint& print) {
  Level<Word> times;
  for (const Replacement& route : mistake.routes) {
    const Word weight = print.weights[route.move];
    for_each_move(route.typed.keys(), [&](Move move) { times[move] += weight; });
    for_each_move(ordered_routes.numeric[route.move].keys(),
                  [&](Move move) { times[move] -= weight; });
  }
  Terms terms;
  for (std::size_t i = 0; i < times.values.size(); ++i) {
    if (times.values[i] != 0) terms.emplace_back(i, times.values[i]);
  }
  return terms;
}

Cost weigh(const Level<Cost>& uses, const Level<Cost>& level) {
  Cost sum;
  for (std::size_t i = 0; i < uses.values.size(); ++i)
    sum += {uses.values[i].low * level.values[i].low, uses.values[i].size * level.values[i].size};
  return sum;
}

/// What it takes for a solver whose total is about `size` to print the fingerprint's.
Rarity rarity_of_size(double size, const Fingerprint& print) {
  const double printed = print.rough_total;
  constexpr double door_factor = 2;  // mistakes on the door's pad change a total by less
  const bool is_far = printed * door_factor < size || printed > size * door_factor;
  if (!is_far) return 0;  // as is a size that is too great for a double
  if (size < printed || size * door_factor < 0x1p31) return rarest + 1;
  return size * door_factor < 0x1p63 ? print.wrap_32_rarity : print.wrap_64_rarity;
}

}  // namespace

Mixtures::Mixtures(std::vector<Mistake> singles) : mistakes(std::move(singles)) {
  std::ranges::stable_sort(mistakes, {}, &Mistake::rarity);

  // Mistakes mix only if they change different moves. A hash of the changes weeds out repeats.
  using Changes = std::pair<std::bitset<numeric_pad.move_count()>, std::size_t>;
  std::vector<Changes> by_mistake(mistakes.size());
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    for (const Replacement& route : mistakes[i].routes) {
      by_mistake[i].first.set(route.pad->index_of(route.move));
      by_mistake[i].second += std::hash<std::string>{}(
          std::string{symbol(route.move.from), symbol(route.move.to)}.append(route.typed.keys()));
    }
  }
  std::vector<Changes> by_mixture(1);
  std::unordered_set<std::size_t> seen{0};

  const auto mix_in = [&](std::size_t mistake, Rarity rarity) {
    const auto [moves, hash] = by_mistake[mistake];
    const Rarity rest = rarity - mistakes[mistake].rarity;
    // There are so many typos that they mix only with the commonest habit.
    if (mistakes[mistake].rarity >= typo_rarity && rest > commonest_rarity) return;
    auto earlier = static_cast<std::size_t>(
        std::ranges::lower_bound(all, rest, {}, &Mixture::rarity) - all.begin());
    for (; earlier < all.size() && all[earlier].rarity == rest; ++earlier) {
      if (earlier > 0 && all.size() >= most_mixtures) return;
      const auto [earlier_moves, earlier_hash] = by_mixture[earlier];
      if (mistakes[all[earlier].mistake].rarity >= typo_rarity) continue;
      if ((moves & earlier_moves).any() || !seen.insert(hash + earlier_hash).second) continue;
      all.push_back({rarity, earlier, mistake});
      by_mixture.emplace_back(moves | earlier_moves, hash + earlier_hash);
    }
  };
  for (Rarity rarity = 1; rarity <= all.back().rarity + typo_rarity + 1; ++rarity) {
    for (std::size_t mistake = 0; mistake < mistakes.size(); ++mistake) mix_in(mistake, rarity);
  }
}

Mistake Mixtures::as_one(std::size_t mixture) const {
  Mistake whole{all[mixture].rarity, {}};
  for (; mixture != 0; mixture = all[mixture].earlier)
    whole.routes.append_range(mistakes[all[mixture].mistake].routes);
  return whole;
}

Fingerprint::Fingerprint(Observations observations, const Model& base)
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
      const Cost use{scale * to_word(weight), weight.get_d()};
      weights[move] += use.low;
      for_each_move(ordered_routes.numeric[move].keys(), [&](Move below) { uses[below] += use; });
    }
  }
  moves = filtered(numeric_pad.moves(), [&](Move move) { return weights[move] != 0; });
}

Lineup::Lineup(Robots meant) {
  const std::span mixtures = directional_mixtures().all;
  // Most mixtures cost just what a likelier one does, at small counts above all, and get no row.
  std::unordered_set<Word> seen;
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
      if (rarity_at(count) > rarest) continue;
      Word hash = count;
      for (const Cost& cost : engine.level().values) hash = hash * 1'000'003 + cost.low;
      if (seen.insert(hash).second)
        rows_.push_back({{rarity_at(count), i, count, 0}, engine.level()});
    }
  }
}

void Lineup::for_each_row(
    const Fingerprint& print, const Rarity& most,
    const std::function<void(Suspect, Doors, Word, const Word*)>& visit) const {
  const auto terms =
      mapped(door.mistakes, [&](const Mistake& each) { return terms_of(each, print); });
  std::vector<Word> extras(terms.size());
  for (const Row& row : rows_) {
    if (row.first.rarity > most) continue;
    const Rarity spare =
        most - row.first.rarity - rarity_of_size(weigh(print.uses, row.level).size, print);
    if (spare < 0) continue;
    Level<Cost> level = row.level;
    for (std::size_t i = 0; print.adds_part_1 && i < level.values.size(); ++i)
      level.values[i] += part_1_levels_[row.first.directional].values[i];
    for (std::size_t i = 0; i < terms.size() && door.mistakes[i].rarity <= spare; ++i) {
      Word extra = 0;
      for (const auto& [index, times] : terms[i]) extra += times * level.values[index].low;
      extras[i] = extra;
    }
    const auto too_rare = std::ranges::upper_bound(door.all, spare, {}, &Mixtures::Mixture::rarity);
    visit(row.first, {door.all.begin(), too_rare}, weigh(print.uses, level).low, extras.data());
  }
}

Explanation Lineup::describe(const Suspect& suspect, Explanation base) const {
  if (suspect.robots != base.meant.count)
    base = base.with(wrong_count(Robots{suspect.robots}, base.meant));
  return base.with(directional_mixtures().as_one(suspect.directional))
      .with(door.as_one(suspect.door));
}

}  // namespace keypad
