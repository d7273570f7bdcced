// The keys themselves: every shortest sequence for a code, numbered, and streamed.
//
// A shortest sequence picks one of the cheapest routes for each move, at each level. The picks are
// independent, so a sequence's number is read like a mixed-radix numeral, one digit for each move.
#pragma once

#include <functional>

#include "keypad/code.hpp"
#include "keypad/cost.hpp"
#include "keypad/robots.hpp"

namespace keypad {

class ShortestSequences {
 public:
  ShortestSequences(Code code, Robots robots);

  /// How many there are, or the largest `Word` if there are more.
  Word count() const;

  /// Takes a sequence piece by piece. The pieces stay valid and unchanged while this object lives.
  using Sink = std::function<void(std::string_view)>;

  /// `number` is below `count()`. Number 0 is the sequence of ordered routes.
  void write(Word number, const Sink& sink) const;

 private:
  /// The cheapest routes for a move, and how many sequences they lead to.
  struct Ties {
    RouteChoices routes;
    Word sequences = 1;
  };

  Ties find_ties(const RouteChoices& candidates, const Level<Integer>& level,
                 std::size_t depth) const;
  const Ties& ties_for(Move move, std::size_t depth) const;
  Word sequences_for(std::string_view keys, std::size_t depth) const;
  void write_keys(std::string_view keys, std::size_t depth, Word number, const Sink& sink) const;

  std::string keys_;
  Robots robots_;
  NumericTable<Ties> door_ties_;

  // By depth: the robots between the pad on which a move's route is typed and the person.
  std::vector<DirectionalTable<Ties>> ties_;
  std::vector<DirectionalTable<std::string>> spelled_out_;  // number 0, for the lowest depths
};

}  // namespace keypad
