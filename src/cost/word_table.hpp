// The depths at which machine words provably suffice, filled in by the compiler.
#pragma once

#include <array>

#include "keypad/cost.hpp"
#include "keypad/integer.hpp"
#include "keypad/robots.hpp"
#include "keypad/tally.hpp"

namespace keypad {

/// 121 products of a word and a cost below this add up to less than 2^128.
inline constexpr Word word_cost_bound = Word{1} << 57;

inline constexpr std::size_t word_table_size = 41;

struct WordLevel {
  Level<Word> directional;
  NumericTable<Word> door;
};

extern const std::array<WordLevel, word_table_size> word_table;

Level<Integer> table_level(Robots robots);

/// The sum of weight × cost over the door's moves, for a tally that fits words.
Integer weigh(const Tally& tally, const NumericTable<Word>& costs);

}  // namespace keypad
