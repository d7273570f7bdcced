// The simulator of the arms. It knows the pads' geometry, and nothing of routes or costs.
#pragma once

#include "keypad/geometry.hpp"
#include "keypad/robots.hpp"

namespace keypad {

/// Someone who presses keys: 0 is the door's robot, 1 to N the robots, and N + 1 the person.
using Layer = std::size_t;
inline constexpr Layer door_layer = 0;
constexpr Layer person_layer(Robots robots) { return robots.count + 1; }

constexpr const Pad& pad_of(Layer layer) {
  return layer == door_layer ? numeric_pad : directional_pad;
}

/// "the door's robot", "robot 1", "the person".
std::string layer_name(Layer layer, Robots robots);

/// Whether all that a door received is one code.
constexpr bool is_whole_code(std::string_view typed) {
  return typed.size() > 1 && typed.find('A') == typed.size() - 1;
}

struct Panic {
  std::uint64_t press = 0;  // counted from 1
  Layer layer = door_layer;
  Key from = Key::activate;
  Key arrow = Key::left;
  bool over_gap = false;  // or else off the edge
};

/// Takes the person's keys in batches, and passes each batch down one whole layer at a time.
class Chain {
 public:
  /// Arms that may cross the gap show what a faulty solver meant to type, after its panic.
  enum class Gap { fatal, crossable };

  explicit Chain(Robots robots, Gap gap = Gap::fatal);

  /// Back to the start, with the door's arm on that key.
  void restart(Key door_arm = Key::activate);

  /// Refuses anything but arrows and `A`. After a panic, the arms nearer the person still follow.
  void press(std::string_view keys);

  /// What a layer pressed during the last batch. For the person, that is a view of `keys`.
  std::string_view pressed_by(Layer layer) const { return state_of(layer).pressed; }

  Robots robots() const { return robots_; }
  std::uint64_t presses() const { return presses_; }
  std::uint64_t presses_since_door_key() const { return presses_ - last_door_press_; }
  Position arm(Layer layer) const;

  /// The earliest in time.
  const std::optional<Panic>& panic() const { return panic_; }

  /// Whether `layer` and all nearer the person are unharmed and have just pressed `A` together.
  bool ends_cleanly_at(Layer layer) const;

  /// Whether the last press typed the `A` of a code.
  bool ends_a_code() const {
    return ends_cleanly_at(door_layer) && typed_.size() > 1 && !typed_.ends_with("AA");
  }

  /// The last few dozen keys that the door received.
  const std::string& last_typed() const { return typed_; }

  /// Whether that arm, or one nearer the person, obeys no more.
  bool is_lost(Layer layer = door_layer) const { return layer < lowest_working_; }

  /// The first move in which an arm crossed the gap, once that is finished.
  const std::optional<Move>& crossing(Layer layer) const { return state_of(layer).crossing; }

 private:
  struct State {
    std::uint8_t cell = 0;
    std::string_view obeyed;   // the keys that it was sent in this batch, up to any panic
    std::string_view pressed;  // in `buffer`
    std::string buffer;
    Key last_pressed = Key::activate;
    bool has_crossed = false;
    std::optional<Move> crossing;
  };

  const State& state_of(Layer layer) const {
    if (layer >= layers_.size()) throw Error("this chain has no layer " + std::to_string(layer));
    return layers_[layer];
  }

  void send(Layer layer, std::string_view keys);
  std::uint64_t press_behind(Layer layer, std::size_t index) const;

  Robots robots_;
  Gap gap_;
  std::string typed_;
  std::vector<State> layers_;
  Layer lowest_working_ = door_layer;
  std::uint64_t presses_ = 0;
  std::uint64_t last_door_press_ = 0;
  bool ends_with_activate_ = false;
  std::optional<Panic> panic_;
};

}  // namespace keypad
