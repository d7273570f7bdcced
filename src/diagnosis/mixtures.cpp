#include "diagnosis/mixtures.hpp"

#include <algorithm>
#include <bitset>
#include <unordered_set>

#include "diagnosis/mistakes.hpp"

namespace keypad {

// Few enough to search in milliseconds. On five codes, only the rarest mixtures are cut off.
constexpr std::size_t most_mixtures = 8000;

Mixtures::Mixtures(std::vector<Mistake> mistakes)
    : mistakes_(std::move(mistakes)), mixtures_{{0, 0, 0}} {
  std::ranges::stable_sort(mistakes_, {}, &Mistake::rarity);

  // Mistakes mix only if they change different moves. A hash of the changes weeds out repeats.
  using Changes = std::pair<std::bitset<numeric_pad.move_count()>, std::size_t>;
  std::vector<Changes> by_mistake(mistakes_.size());
  for (std::size_t i = 0; i < mistakes_.size(); ++i) {
    for (const Replacement& route : mistakes_[i].routes) {
      by_mistake[i].first.set(route.pad->index_of(route.move));
      by_mistake[i].second += std::hash<std::string>{}(
          std::string{symbol(route.move.from), symbol(route.move.to)}.append(route.typed.keys()));
    }
  }
  std::vector<Changes> by_mixture(1);
  std::unordered_set<std::size_t> seen{0};

  const auto mix_in = [&](std::size_t mistake, Rarity rarity) {
    const auto [moves, hash] = by_mistake[mistake];
    const Rarity rest = rarity - mistakes_[mistake].rarity;
    // There are so many typos that they mix only with the commonest habit.
    if (mistakes_[mistake].rarity >= typo_rarity && rest > commonest_rarity) return;
    auto earlier = static_cast<std::size_t>(
        std::ranges::lower_bound(mixtures_, rest, {}, &Mixture::rarity) - mixtures_.begin());
    for (; earlier < mixtures_.size() && mixtures_[earlier].rarity == rest; ++earlier) {
      if (earlier > 0 && mixtures_.size() >= most_mixtures) return;
      const auto [earlier_moves, earlier_hash] = by_mixture[earlier];
      if (mistakes_[mixtures_[earlier].mistake].rarity >= typo_rarity) continue;
      if ((moves & earlier_moves).any() || !seen.insert(hash + earlier_hash).second) continue;
      mixtures_.push_back({rarity, earlier, mistake});
      by_mixture.emplace_back(moves | earlier_moves, hash + earlier_hash);
    }
  };
  for (Rarity rarity = 1; rarity <= mixtures_.back().rarity + typo_rarity + 1; ++rarity) {
    for (std::size_t mistake = 0; mistake < mistakes_.size(); ++mistake) mix_in(mistake, rarity);
  }
}

Mistake Mixtures::as_one(std::size_t mixture) const {
  Mistake all{mixtures_[mixture].rarity, {}};
  for (; mixture != 0; mixture = mixtures_[mixture].earlier) {
    const Replacements& more = mistakes_[mixtures_[mixture].mistake].routes;
    all.routes.insert(all.routes.end(), more.begin(), more.end());
  }
  return all;
}

}  // namespace keypad
