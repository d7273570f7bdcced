#include "cost/word_table.hpp"

#include <algorithm>
#include <cassert>

#include "core/route_tables.hpp"

namespace keypad {
namespace {

constexpr auto filled_table = [] {
  std::array<WordLevel, word_table_size> table{};
  CostEngine engine(constant_routes, Word{1});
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

constinit const std::array<WordLevel, word_table_size> word_table = filled_table;

Level<Integer> table_level(Robots robots) {
  assert(robots.count < word_table_size);
  return Level<Integer>::from(
      [&](Move move) { return to_integer(word_table[robots.count].directional[move]); });
}

Integer weigh(const Tally& tally, const NumericTable<Word>& costs) {
  assert(tally.fits_words());
  DoubleWord sum = 0;
  tally.for_each_word_weight(
      [&](std::size_t move, Word weight) { sum += DoubleWord{weight} * costs.values[move]; });
  Integer low = to_integer(static_cast<Word>(sum));
  if (sum >> 64 != 0) low += to_integer(static_cast<Word>(sum >> 64)) << 64;
  return low;
}

}  // namespace keypad
