#include <random>

#include "core/lists.hpp"
#include "keypad/measure.hpp"

namespace keypad {
namespace {

/// Brings forward, one by one, the code that makes the most moves not yet `covered`.
void cover_moves_first(std::span<Code> codes, NumericTable<bool>& covered) {
  const auto new_moves = [&](Code code) {
    int count = 0;
    // 000A is worth 0 however it is typed, so it tests nothing.
    if (code.word_value() == 0) return count;
    code.for_each_distinct_move([&](Move move, Word /*times*/) { count += covered[move] ? 0 : 1; });
    return count;
  };
  for (auto next = codes.begin(); next != codes.end(); ++next) {
    const auto best = std::ranges::max_element(next, codes.end(), {}, new_moves);
    if (new_moves(*best) == 0) break;
    std::iter_swap(next, best);
    next->for_each_move([&](Move move) { covered[move] = true; });
  }
}

}  // namespace

Integer total_of(const Trial& trial, Robots robots) {
  return total(Puzzle::of(trial).tally, robots);
}

std::vector<Trial> deal_trials(Word seed) {
  std::vector<Code> codes = all_puzzle_codes();
  // Not std::shuffle, whose order differs between libraries: a seed must mean the same everywhere.
  std::mt19937_64 random(seed);
  for (std::size_t left = codes.size(); left > 1; --left) {
    std::swap(codes[left - 1], codes[random() % left]);
  }
  const auto repeating = std::ranges::stable_partition(codes, is_puzzle_shaped);
  NumericTable<bool> covered;
  cover_moves_first({codes.begin(), repeating.begin()}, covered);
  cover_moves_first(repeating, covered);
  return in_fives(codes);
}

std::vector<Trial> in_fives(std::span<const Code> codes) {
  std::vector<Trial> trials;
  for (; codes.size() >= trial_size; codes = codes.subspan(trial_size))
    trials.emplace_back(codes.begin(), codes.begin() + trial_size);
  return trials;
}

Trial one_input(std::span<const Trial> trials) {
  return {std::from_range, std::views::join(trials)};
}

Trial reordered(Trial trial) {
  std::ranges::rotate(trial, trial.begin() + 1);
  return trial;
}

}  // namespace keypad
