#include "cli/judge/trials.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include "keypad/code.hpp"

namespace keypad::cli {

std::vector<Trial> plan_trials(Word seed) {
  std::vector<Word> values(Code::puzzle_codes);
  std::iota(values.begin(), values.end(), 0);
  // Not std::shuffle, whose order differs between libraries: a seed must mean the same everywhere.
  std::mt19937_64 random(seed);
  for (std::size_t left = values.size(); left > 1; --left) {
    std::swap(values[left - 1], values[random() % left]);
  }

  NumericTable<bool> covered;
  const auto new_moves = [&](Word value) {
    int count = 0;
    // 000A is worth 0 however it is typed, so it tests nothing.
    if (value == 0) return count;
    Code::of_puzzle(value).for_each_distinct_move(
        [&](Move move, Word /*times*/) { count += covered[move] ? 0 : 1; });
    return count;
  };
  for (auto next = values.begin(); next != values.end(); ++next) {
    const auto best = std::ranges::max_element(next, values.end(), {}, new_moves);
    if (new_moves(*best) == 0) break;
    std::iter_swap(next, best);
    Code::of_puzzle(*next).for_each_move([&](Move move) { covered[move] = true; });
  }

  std::vector<Trial> trials(values.size() / Trial{}.size());
  auto value = values.begin();
  for (Trial& trial : trials) {
    for (Word& slot : trial) slot = *value++;
  }
  return trials;
}

std::string spell(const Trial& trial, char separator) {
  std::string text;
  for (const Word value : trial) text += Code::of_puzzle(value).keys() + separator;
  return text;
}

}  // namespace keypad::cli
