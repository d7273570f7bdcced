#include "keypad/sequence.hpp"

#include <limits>

#include "core/limits.hpp"

namespace keypad {
namespace {

constexpr Word many = std::numeric_limits<Word>::max();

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
      keys.reserve(to_word(cost_of(ordered_routes.directional[move], engine.level())));
      write_move(ties_[depth][move], depth, 0, [&](std::string_view piece) { keys += piece; });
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
    ties.sequences = saturating_sum(ties.sequences, sequences_for(route, depth));
  }
  return ties;
}

Word ShortestSequences::sequences_for(const Route& route, std::size_t depth) const {
  Word sequences = 1;
  if (depth == 0) return sequences;
  for_each_move(route.keys(), [&](Move move) {
    sequences = saturating_product(sequences, ties_[depth - 1][move].sequences);
  });
  return sequences;
}

Word ShortestSequences::count() const {
  Word sequences = 1;
  for_each_move(keys_, [&](Move move) {
    sequences = saturating_product(sequences, door_ties_[move].sequences);
  });
  return sequences;
}

void ShortestSequences::write(Word number, const Sink& sink) const {
  if (number > 0 && number >= count())
    throw Error("there is no sequence " + std::to_string(number));
  for_each_move(keys_, [&](Move move) {
    const Ties& ties = door_ties_[move];
    write_move(ties, robots_.count, number % ties.sequences, sink);
    number /= ties.sequences;
  });
}

void ShortestSequences::write_move(const Ties& ties, std::size_t depth, Word number,
                                   const Sink& sink) const {
  for (const Route& route : ties.routes) {
    const Word sequences = sequences_for(route, depth);
    if (number < sequences) return write_route(route, depth, number, sink);
    number -= sequences;
  }
}

void ShortestSequences::write_route(const Route& route, std::size_t depth, Word number,
                                    const Sink& sink) const {
  if (depth == 0) return sink(route.keys());
  for_each_move(route.keys(), [&](Move move) {
    const Ties& ties = ties_[depth - 1][move];
    const Word digit = number % ties.sequences;
    number /= ties.sequences;
    if (digit == 0 && depth <= spelled_out_.size()) return sink(spelled_out_[depth - 1][move]);
    write_move(ties, depth - 1, digit, sink);
  });
}

}  // namespace keypad
