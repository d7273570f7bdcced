// Every mistaken solver that is tried: slips on each pad, at some robot count, on some input.
//
// The slips on the directional pad need a run of the cost engine. Those on the door's pad only add
// to the total, so each of their thousands of sets costs one addition.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "diagnosis/estimate.hpp"
#include "diagnosis/slips.hpp"
#include "keypad/cost.hpp"

namespace keypad {

/// No combination rarer than this is tried.
inline constexpr Rarity rarest = 28;

class Lineup {
 public:
  Lineup(const Tally& tally, Robots meant);

  /// The solvers that differ only in how they make the door's moves.
  struct Family {
    Rarity rarity;
    std::size_t directional_set;
    Robots robots;
    Level<Estimate> level;
    Estimate total;  // with the ordered routes on the door's pad
  };

  void for_each_family(const std::function<void(const Family&)>& visit) const;

  /// The low 64 bits of the totals of a family's members, up to a rarity. Member 0 searches the
  /// door's pad, and the others follow its slip sets. Valid until the next call.
  std::span<const Word> totals(const Family& family, Rarity most);

  Rarity rarity_of(std::size_t member) const;
  Explanation describe(const Family& family, std::size_t member) const;

  /// The sum of the weights of all moves.
  double weight() const { return total_weight_; }

 private:
  Robots meant_;
  std::vector<Move> moves_;
  NumericTable<Estimate> weights_;
  double total_weight_ = 0;
  SlipSets door_slips_;
  std::vector<Word> slip_extras_;
  std::vector<Word> totals_;
};

/// The slips on the directional pad, which are the same for every input.
const SlipSets& directional_slips();

}  // namespace keypad
