#include "word_table.hpp"

#include <algorithm>

namespace keypad {
namespace {

constexpr auto routes = Routes<Route>::from(ordered_route);

constexpr auto filled_table = [] {
  std::array<WordLevel, Prices::deepest_table.count + 1> table{};
  CostEngine engine(routes, Word{1});
  for (WordLevel& level : table) {
    level = {engine.level(),
             NumericTable<Word>::from([&](Move move) { return engine.door_cost(move); })};
    engine.add_robot();
  }
  return table;
}();

// A route has at most 6 keys, so no cost can wrap round a word without first passing the bound.
static_assert(std::ranges::all_of(filled_table, [](const WordLevel& level) {
  return std::ranges::max(level.door.values) < word_cost_bound;
}));

}  // namespace

constinit const std::array<WordLevel, Prices::deepest_table.count + 1> word_table = filled_table;

Level<Integer> table_level(Robots robots) {
  return Level<Integer>::from(
      [&](Move move) { return word_table.at(robots.count).directional[move]; });
}

Integer weigh(const Tally& tally, const NumericTable<Word>& costs) {
  __extension__ using DoubleWord = unsigned __int128;
  DoubleWord sum = 0;
  tally.for_each_word_weight(
      [&](std::size_t move, Word weight) { sum += DoubleWord{weight} * costs.values[move]; });
  const auto high = static_cast<Word>(sum >> 64);
  if (high == 0) return static_cast<Word>(sum);
  return (Integer(high) << 64) + static_cast<Word>(sum);
}

}  // namespace keypad
