#include "diagnosis/consistency.hpp"

#include <algorithm>

namespace keypad {

std::vector<Reading> disagreement(std::span<const Reading> readings, std::size_t part) {
  std::vector<Reading> reordered;
  for (const Reading& a : readings) {
    for (const Reading& b : readings) {
      if (!a.totals[part] || !b.totals[part] || a.totals[part] == b.totals[part]) continue;
      if (a.trial == b.trial) return {a, b};
      if (reordered.empty() && std::ranges::is_permutation(a.trial, b.trial)) reordered = {a, b};
    }
  }
  return reordered;
}

Explanation inconsistency(Robots robots, bool same_order) {
  Explanation mistake;
  mistake.robots = robots;
  if (same_order) {
    mistake.kind = "not-repeatable";
    mistake.habit = "gives different totals for the same input";
    mistake.remedy = "not let the order of a hash table or a set, or chance, pick a route";
  } else {
    mistake.kind = "depends-on-order";
    mistake.habit = "gives different totals for the same codes in another order";
    mistake.remedy =
        "keep nothing from one code to the next; look for a sum or an arm that is not "
        "reset, or a memo that keeps a provisional value";
  }
  return mistake;
}

}  // namespace keypad
