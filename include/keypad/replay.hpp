// Judges one key sequence as it streams by.
#pragma once

#include "keypad/chain.hpp"
#include "keypad/cost.hpp"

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

struct Verdict {
  Word presses = 0;

  std::optional<Panic> panic;
  std::string before_panic;  // the keys around it
  std::string from_panic;

  // These say nothing after a panic.
  bool wrong_code = false;
  Word left_over = 0;
  Word fewest = 0;
  std::optional<Waste> waste;  // only within a finished door move

  /// For a faulty sequence: a nearby count at which it types its label, or some whole code.
  std::optional<Robots> fits;

  bool is_shortest() const { return !panic && !wrong_code && left_over == 0 && !waste; }
};

class Replay {
 public:
  /// `label` is the code that the sequence should type, or empty.
  Replay(Robots robots, const std::string& label);

  /// For another sequence. `label` is any keys that the door should receive, from `door_arm` on.
  void restart(std::string_view label, Key door_arm = Key::activate);

  /// Every layer holds a batch's keys, so batches of this size bound the memory.
  static std::size_t batch_size(Robots robots);

  /// `keys` holds only arrows and `A`. Returns what the door received from them.
  std::string_view press(std::string_view keys);

  const Chain& chain() const { return chain_; }
  const WasteFinder& waste_finder() const { return waste_finder_; }
  Verdict verdict() const;

 private:
  void keep_excerpt(std::string_view keys);
  bool fits(Robots other) const;

  std::string label_;
  Key start_ = Key::activate;
  Chain chain_;
  WasteFinder waste_finder_;
  std::size_t matched_ = 0;  // how much of the label the door has received; more, if anything else
  Layer branch_;             // a slightly longer or shorter chain differs only below this
  std::string branch_keys_;
  std::string recent_keys_;
  std::string from_panic_;
};

}  // namespace keypad
