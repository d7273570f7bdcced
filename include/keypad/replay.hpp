// Judges one key sequence as it streams by.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "keypad/chain.hpp"
#include "keypad/waste.hpp"

namespace keypad {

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
  /// Compares what a door receives with the label, without keeping it.
  struct Door {
    Word received = 0;
    Word activations = 0;
    char last = 0;
    bool differs = false;

    void receive(std::string_view keys, std::string_view label);
    bool got_its_code(std::string_view label) const;
  };

  /// The door end of a slightly longer or shorter chain; the rest is shared with the real one.
  struct Alternative {
    Robots robots;
    Chain end;
    Door door;
  };

  void keep_excerpt(std::string_view keys);

  std::string label_;
  Chain chain_;
  Door door_;
  WasteFinder waste_finder_;
  Layer branch_;
  std::vector<Alternative> alternatives_;
  std::string recent_keys_;
  std::string from_panic_;
};

}  // namespace keypad
