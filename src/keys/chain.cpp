#include "keypad/chain.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "keys/key_bytes.hpp"
#include "keys/steering.hpp"

namespace keypad {
namespace {

using steering::Grid;
using steering::position_of;
using steering::Steered;

const Grid& grid_for(Layer layer) { return steering::grid_of(pad_of(layer)); }

}  // namespace

std::string layer_name(Layer layer, Robots robots) {
  if (layer == door_layer) return "the door's robot";
  return layer == person_layer(robots) ? "the person" : "robot " + std::to_string(layer);
}

Chain::Chain(Robots robots)
    : robots_(BigRobots::of(robots).at_most(limits::simulated_robots, "key sequences")),
      layers_(person_layer(robots) + 1) {
  for (Layer layer = door_layer; layer < layers_.size(); ++layer) {
    layers_[layer].cell = grid_for(layer).home;
  }
}

void Chain::press(std::string_view keys) {
  if (const std::size_t good = leading_keys(keys); good < keys.size()) {
    throw Error(quote(keys.substr(good, 1)) + " is not a key; a sequence is made of < > ^ v A");
  }
  presses_ += keys.size();
  if (!keys.empty()) ends_with_activate_ = Key{keys.back()} == Key::activate;
  layers_.back().pressed = keys;

  const bool had_panicked = panic_.has_value();
  const Layer lowest = lowest_working_;
  for (Layer layer = person_layer(robots_); layer-- > door_layer;) {
    State& state = layers_[layer];
    const std::string_view sent = layer >= lowest ? layers_[layer + 1].pressed : "";
    if (state.buffer.size() < sent.size()) state.buffer.resize(sent.size());
    const Steered done = steer(grid_for(layer), state.cell, sent, state.buffer.data());
    state.obeyed = sent.substr(0, done.obeyed);
    state.pressed = {state.buffer.data(), done.pressed};
    if (done.obeyed == sent.size()) continue;

    lowest_working_ = std::max(lowest_working_, layer + 1);
    if (had_panicked) continue;
    // An arm is sent only keys from before a panic above it, so the last one found came first.
    const Key arrow{sent[done.obeyed]};
    panic_ = {press_behind(layer + 1, done.obeyed), layer, Key{grid_for(layer).keys[state.cell]},
              arrow, pad_of(layer).contains(step(arm(layer), arrow))};
  }

  if (const std::string_view typed = pressed_by(door_layer); !typed.empty()) {
    last_door_press_ = press_behind(door_layer, typed.size() - 1);
  }
}

/// The number of the person's press that made `layer` press the key at `index` of this batch.
std::uint64_t Chain::press_behind(Layer layer, std::size_t index) const {
  for (; layer < person_layer(robots_); ++layer) {
    // Each key pressed answers to one `A` obeyed. Count them back from the end.
    const State& state = layers_[layer];
    const std::size_t from_end = state.pressed.size() - index;
    index = state.obeyed.size();
    for (std::size_t i = 0; i < from_end; ++i) {
      index = state.obeyed.rfind(symbol(Key::activate), index - 1);
    }
  }
  return presses_ - layers_.back().pressed.size() + index + 1;
}

Position Chain::arm(Layer layer) const { return position_of(state_of(layer).cell); }

bool Chain::ends_cleanly_at(Layer layer) const {
  if (layer < lowest_working_ || !ends_with_activate_) return false;
  for (; layer < person_layer(robots_); ++layer) {
    if (layers_[layer].cell != grid_for(layer).home) return false;
  }
  return true;
}

}  // namespace keypad
