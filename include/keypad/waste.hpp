// Finds where a legal sequence spends more presses than it must.
//
// Price each layer's keys at the fewest presses that could produce them. If the keys sent to an arm
// are worth more than the keys it pressed, one of the routes it was sent is not a cheapest one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "keypad/chain.hpp"
#include "keypad/cost.hpp"
#include "keypad/integer.hpp"

namespace keypad {

struct WastefulRoute {
  Layer layer = door_layer;  // whose arm took it
  Move move;
  std::string route;  // cut short if it is long
  Word extra_presses = 0;
};

struct Waste {
  Word door_move_index = 0;           // the first door move that wastes presses, from 0
  std::optional<Move> door_move;      // nothing until that move is finished
  std::vector<WastefulRoute> routes;  // each layer's first within that move
};

class WasteFinder {
 public:
  explicit WasteFinder(Robots robots);
  void restart(Key door_arm);

  /// The fewest presses that make `layer` press `keys`, from `from`.
  Word worth_of(Layer layer, Key from, std::string_view keys) const;

  /// Call it after each batch, until the chain panics.
  void observe(const Chain& chain);

  /// The fewest presses for what the door has received.
  Word fewest() const { return fewest_; }
  const std::optional<Waste>& waste() const { return waste_; }

 private:
  /// What a layer has pressed since its last `A`: a route still under way for the next arm.
  struct Trail {
    Key last = Key::activate;
    std::string keys;
    Word worth = 0;
  };

  void extend(Trail& trail, Layer layer, std::string_view keys) const;
  void compare_layers(const Chain& chain, Word typed_worth);
  void find_route(const Chain& chain, Layer layer, Key arm);
  void record(const Chain& chain, WastefulRoute route, std::size_t index);

  // Deep costs wrap round, but a move that is really made costs no more than the presses so far.
  std::vector<Level<Word>> levels_;  // by layer
  NumericTable<Word> door_costs_;

  std::vector<Trail> trails_;  // by layer
  Key door_arm_ = Key::activate;
  Word door_keys_ = 0;
  Word fewest_ = 0;
  std::optional<Waste> waste_;
};

}  // namespace keypad
