#include "diagnosis/suspects.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "diagnosis/lineup.hpp"
#include "keypad/read.hpp"
#include "keypad/solve.hpp"

namespace keypad {
namespace {

// The likelier a match is by chance, the less a mistake may be combined with others.
constexpr Rarity example_rarity = 8;
constexpr Rarity wrap_64_rarity = 4;
constexpr Rarity wrap_32_rarity = 18;

constexpr std::size_t most_suspects = 64;

/// Rarity, then place in the line-up: input, family, member and width of integer.
using Rank = std::tuple<Rarity, bool, std::size_t, std::size_t, std::size_t, unsigned>;

class Search {
 public:
  Search(const Tally& tally, const Integer& answer, Robots meant)
      : answer_(answer), estimate_(Estimate::of(answer)), right_(total(tally, meant)) {
    lineups_.emplace_back(tally, meant);
    const Tally example = read_tally(example_codes);
    if (total(example, meant) != right_) lineups_.emplace_back(example, meant);
  }

  std::vector<Explanation> run() {
    for_each_group([&](const Group& group) {
      const double size = group.family.total.size;
      // Costs may wrap before they are multiplied and summed in a wider type.
      const auto could_wrap = [&](double range) {
        return size * door_factor >= range / 2 &&
               std::abs(estimate_.size) <= range * group.lineup.weight();
      };
      if (is_within_reach(group)) collect_matches(group, 0, 0);
      if (could_wrap(0x1p64)) collect_matches(group, wrap_64_rarity, 64);
      if (could_wrap(0x1p32)) collect_matches(group, wrap_32_rarity, 32);
    });

    const auto unwrapped = std::ranges::find_if(
        matches_, [](const auto& match) { return !match.second.wrap_bits.has_value(); });
    const bool is_chance = unwrapped != matches_.end() && is_crowded(unwrapped->first);
    std::vector<Explanation> suspects;
    for (const auto& [rank, suspect] : matches_) {
      if (suspect.wrap_bits || !is_chance) suspects.push_back(suspect);
    }
    return suspects;
  }

 private:
  /// The door's slips change a total by less than this factor.
  static constexpr double door_factor = 3;

  struct Group {
    Lineup& lineup;
    const Lineup::Family& family;
    bool is_example;
    Rarity rarity;

    Rank rank(std::size_t member, Rarity extra, unsigned wrap_bits) const {
      return {rarity + extra + lineup.rarity_of(member),
              is_example,
              family.directional_set,
              family.robots.count,
              member,
              wrap_bits};
    }
  };

  void for_each_group(const std::function<void(const Group&)>& visit) {
    for (Lineup& lineup : lineups_) {
      const bool is_example = &lineup != &lineups_.front();
      lineup.for_each_family([&](const Lineup::Family& family) {
        visit({lineup, family, is_example, family.rarity + (is_example ? example_rarity : 0)});
      });
    }
  }

  bool is_within_reach(const Group& group) const {
    // Negated, so that sizes too great for a double count as within reach.
    const double size = group.family.total.size;
    return !(estimate_.size * door_factor < size || estimate_.size > size * door_factor);
  }

  void collect_matches(const Group& group, Rarity extra, unsigned wrap_bits) {
    if (group.rarity + extra > rarest) return;
    const auto totals = group.lineup.totals(group.family, rarest - group.rarity - extra);
    const Word mask = wrap_bits == 32 ? 0xFFFF'FFFF : ~Word{0};
    for (std::size_t member = 0; member < totals.size(); ++member) {
      if (((totals[member] ^ estimate_.low) & mask) != 0) continue;
      const Rank rank = group.rank(member, extra, wrap_bits);
      if (matches_.size() == most_suspects) {
        if (rank > matches_.rbegin()->first) continue;
        matches_.erase(std::prev(matches_.end()));
      }
      Explanation& suspect = matches_[rank] = group.lineup.describe(group.family, member);
      suspect.example = group.is_example;
      if (wrap_bits != 0) suspect.wrap_bits = wrap_bits;
    }
  }

  /// Small totals lie so close together that some mixture of mistakes would fit almost any number.
  /// So a match is evidence only if simpler solvers give few of the numbers within 10% of it.
  bool is_crowded(const Rank& match) {
    const Integer& centre = abs(answer_ - right_) * 10 <= right_ ? right_ : answer_;
    if (centre > 1e9) return false;  // totals this large are too sparse to crowd
    const Word reach = centre.get_ui() / 10;
    const Word first = centre.get_ui() - reach;
    const std::size_t allowance = std::max<Word>(12, reach * 6 / 1000);  // 0.6% of the even ones

    std::unordered_set<Word> simpler;
    for_each_group([&](const Group& group) {
      const Rarity spare = std::get<0>(match) - group.rarity;
      if (spare < 0 || simpler.size() >= allowance || !is_within_reach(group)) return;
      const auto totals = group.lineup.totals(group.family, spare);
      for (std::size_t member = 0; member < totals.size(); ++member) {
        if (totals[member] - first <= 2 * reach && group.rank(member, 0, 0) < match) {
          simpler.insert(totals[member]);
        }
      }
    });
    return simpler.size() >= allowance;
  }

  Integer answer_;
  Estimate estimate_;
  Integer right_;
  std::vector<Lineup> lineups_;  // the user's input, then the example if that is another
  std::map<Rank, Explanation> matches_;
};

}  // namespace

std::vector<Explanation> find_suspects(const Tally& tally, const Integer& answer, Robots meant) {
  return Search(tally, answer, meant).run();
}

}  // namespace keypad
