#include "keypad/sequence.hpp"

#include "core/limits.hpp"

namespace keypad {
namespace {

constexpr Word many = ~Word{0};

// At this depth a move is about 100 KB of keys: large enough to stream at full speed, and small
// enough that the tables stay near 3 MB.
constexpr std::size_t spelled_out_depths = 12;

Word saturating_sum(Word a, Word b) { return a > many - b ? many : a + b; }
Word saturating_product(Word a, Word b) { return a > many / b ? many : a * b; }

}  // namespace

ShortestSequences::ShortestSequences(Code code, Robots robots)
    : keys_(code.keys()),
      robots_(BigRobots::of(robots).at_most(limits::simulated_robots, "key sequences")) {
  CostEngine engine(ordered_routes, Integer(1));
  ties_.reserve(robots.count);
  for (std::size_t depth = 0; depth < robots.count; ++depth, engine.add_robot()) {
    ties_.push_back(DirectionalTable<Ties>::from([&](Move move) {
      return find_ties(searched_routes.directional[move], engine.level(), depth);
    }));
    if (depth >= spelled_out_depths) continue;
    spelled_out_.push_back(DirectionalTable<std::string>::from([&](Move move) {
      std::string keys;
      const Route& route = ordered_routes.directional[move];
      keys.reserve(to_word(cost_of(route, engine.level())));
      write_keys(route.keys(), depth, 0, [&](std::string_view piece) { keys += piece; });
      return keys;
    }));
  }
  code.for_each_distinct_move([&](Move move, Word /*times*/) {
    door_ties_[move] = find_ties(searched_routes.numeric[move], engine.level(), robots.count);
  });
}

ShortestSequences::Ties ShortestSequences::find_ties(const RouteChoices& candidates,
                                                     const Level<Integer>& level,
                                                     std::size_t depth) const {
  const Integer cheapest = cost_of(candidates, level);
  Ties ties{.routes = {}, .sequences = 0};
  for (const Route& route : candidates) {
    if (cost_of(route, level) != cheapest) continue;
    ties.routes.add(route);
    ties.sequences = saturating_sum(ties.sequences, sequences_for(route.keys(), depth));
  }
  return ties;
}

/// For a move by the arm that is `depth` arms from the person, the last of which is the door's.
const ShortestSequences::Ties& ShortestSequences::ties_for(Move move, std::size_t depth) const {
  return depth > robots_.count ? door_ties_[move] : ties_[depth - 1][move];
}

Word ShortestSequences::sequences_for(std::string_view keys, std::size_t depth) const {
  Word sequences = 1;
  if (depth == 0) return sequences;
  for_each_move(keys, [&](Move move) {
    sequences = saturating_product(sequences, ties_for(move, depth).sequences);
  });
  return sequences;
}

Word ShortestSequences::count() const { return sequences_for(keys_, robots_.count + 1); }

void ShortestSequences::write(Word number, const Sink& sink) const {
  if (number > 0 && number >= count())
    throw Error("there is no sequence " + std::to_string(number));
  write_keys(keys_, robots_.count + 1, number, sink);
}

void ShortestSequences::write_keys(std::string_view keys, std::size_t depth, Word number,
                                   const Sink& sink) const {
  if (depth == 0) return sink(keys);
  for_each_move(keys, [&](Move move) {
    const Ties& ties = ties_for(move, depth);
    Word digit = std::exchange(number, number / ties.sequences) % ties.sequences;
    if (digit == 0 && depth <= spelled_out_.size()) return sink(spelled_out_[depth - 1][move]);
    for (const Route& route : ties.routes) {
      const Word sequences = sequences_for(route.keys(), depth - 1);
      if (digit < sequences) return write_keys(route.keys(), depth - 1, digit, sink);
      digit -= sequences;
    }
  });
}

}  // namespace keypad
