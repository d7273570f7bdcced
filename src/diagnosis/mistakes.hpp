// The mistakes that people make. Each is one small function.
#pragma once

#include "core/text.hpp"
#include "keypad/explanation.hpp"

namespace keypad {

inline constexpr Rarity commonest_rarity = 1;  // half of all wrong solvers swap a diagonal
inline constexpr Rarity typo_rarity = 9;       // five codes can show about five hundred
inline constexpr Rarity rarest = 28;           // no solver that is rarer is in the line-up

/// Habits, the four swapped diagonals first, and wrong entries in a table, as they affect `moves`.
std::vector<Mistake> habits(const Pad& pad, std::span<const Move> moves);
std::vector<Mistake> wrong_entries(const Pad& pad, std::vector<Move> moves);

/// Both, and the commonest habits with one or two of their moves put right by hand.
std::vector<Mistake> route_mistakes(const Pad& pad, std::span<const Move> moves);

/// One route, in words.
Mistake wrong_route(const Replacement& route);
Mistake miscount(const Miscount& fault);

/// The ordered route with its two groups of arrows the other way round.
Route swapped_route(const Pad& pad, Move move);

/// Whether a route has other arrows than its move takes.
bool is_typo(const Replacement& route);

Mistake wrong_count(Robots used, Robots meant);
Rarity rarity_of_count(Robots used, Robots meant);

/// One number agrees with a solver's in 32 bits by chance once in 2^32, and so can bear only a
/// small line-up. Two cannot.
Mistake wraps_round(unsigned bits, std::size_t observations);

/// A mistake in how a total is made of the door's costs. `kind` must be a literal.
using SumOf = std::function<Sum(const Puzzle&)>;
Mistake wrong_sum(Rarity rarity, std::string_view kind, std::string habit, SumOf sum);

/// Those in reading, adding up and number types.
std::vector<Mistake> wrong_sums(Observations observations, Robots meant);

/// A wrong route for just one robot of the chain.
std::vector<Mistake> one_level_slips(Robots meant);

}  // namespace keypad
