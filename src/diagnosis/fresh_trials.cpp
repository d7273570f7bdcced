#include "diagnosis/fresh_trials.hpp"

#include <algorithm>
#include <functional>

namespace keypad {
namespace {

constexpr std::size_t fewest_fresh_trials = 3;

/// Adds the first of `pool` that is wanted, unless one that is has been chosen already.
void choose(std::vector<Code>& chosen, std::span<const Code> pool,
            const std::function<bool(Code)>& is_wanted) {
  if (std::ranges::any_of(chosen, is_wanted)) return;
  const auto code = std::ranges::find_if(pool, is_wanted);
  if (code != pool.end()) chosen.push_back(*code);
}

void choose_for(const std::vector<Explanation>& accounts, std::span<const Code> unseen,
                std::vector<Code>& chosen) {
  const ExplainedSolver best(accounts[0]);
  for (const Explanation& rival : std::span(accounts).subspan(1)) {
    const ExplainedSolver other(rival);
    choose(chosen, unseen, [&](Code code) { return other.presses(code) != best.presses(code); });
  }
  const auto exercise = [&](Move move) {
    choose(chosen, unseen, [&](Code code) { return Puzzle::of(code).tally.weight(move) != 0; });
  };
  for (const Miscount& miscount : accounts[0].miscounts) exercise(miscount.move);
  for (const Replacement& route : accounts[0].routes) {
    if (route.pad == &numeric_pad) exercise(route.move);
  }
}

}  // namespace

std::vector<Trial> fresh_trials(std::vector<Code> codes,
                                std::span<const std::vector<Explanation>> accounts,
                                std::span<const Trial> deck, std::span<const Reading> readings) {
  std::vector<Trial> trials;
  if (std::ranges::all_of(accounts, [](const auto& rivals) { return rivals.empty(); }))
    return trials;

  std::vector<Code> pool;
  for (const Trial& trial : deck) pool.insert(pool.end(), trial.begin(), trial.end());
  const auto seen = std::stable_partition(pool.begin(), pool.end(), [&](Code code) {
    return std::ranges::none_of(
        readings, [&](const Reading& run) { return std::ranges::count(run.trial, code) > 0; });
  });
  for (const std::vector<Explanation>& rivals : accounts) {
    if (!rivals.empty()) choose_for(rivals, {pool.begin(), seen}, codes);
  }
  for (const Code filler : pool) {
    if (codes.size() % trial_size == 0 && codes.size() >= fewest_fresh_trials * trial_size) break;
    if (is_puzzle_shaped(filler) && std::ranges::count(codes, filler) == 0) codes.push_back(filler);
  }
  for (auto first = codes.begin(); codes.end() - first >= std::ptrdiff_t{trial_size};
       first += trial_size) {
    trials.emplace_back(first, first + trial_size);
  }
  return trials;
}

}  // namespace keypad
