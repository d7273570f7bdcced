// An arm's place is a cell in a grid with a margin round the pad, so a step is one addition and a
// panic is one look-up:
//
//   . . . . .
//   . . ^ A .      `<` is -1, `>` is +1, `^` is -5, `v` is +5, `A` is 0
//   . < v > .
//   . . . . .
#include "keypad/chain.hpp"

#include <algorithm>
#include <array>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "keys/key_bytes.hpp"

namespace keypad {
namespace {

constexpr int grid_width = Pad::width + 2;

constexpr std::uint8_t cell_of(Position at) {
  return static_cast<std::uint8_t>((at.row + 1) * grid_width + at.column + 1);
}

constexpr Position position_of(int cell) { return {cell / grid_width - 1, cell % grid_width - 1}; }

/// The key in each cell, or 0 where an arm panics.
using Grid = std::array<char, 32>;

constexpr Grid grid_of(const Pad& pad) {
  Grid grid{};
  for (const Key key : pad.keys()) grid[cell_of(pad.position_of(key))] = symbol(key);
  return grid;
}

constexpr Grid numeric_grid = grid_of(numeric_pad);
constexpr Grid directional_grid = grid_of(directional_pad);
const Grid& grid_for(Layer layer) { return layer == door_layer ? numeric_grid : directional_grid; }

struct Effect {
  std::int32_t stride = 0;
  std::uint32_t presses = 0;
};

constexpr auto effects = [] {
  std::array<Effect, 256> table{};
  for (const Key key : directional_pad.keys()) {
    table[static_cast<std::uint8_t>(key)] = {cell_of(step({}, key)) - cell_of({}),
                                             key == Key::activate ? 1U : 0U};
  }
  return table;
}();

struct Steered {
  std::size_t obeyed;
  std::size_t pressed;
};

/// Stops before a key that would make the arm panic. `out` has room for a key for each key.
Steered steer(const Grid& grid, std::uint8_t& arm, std::string_view keys, char* out) {
  std::ptrdiff_t cell = arm;
  Steered done{0, 0};
#pragma GCC unroll 8
  for (; done.obeyed < keys.size(); ++done.obeyed) {
    const Effect effect = effects[static_cast<std::uint8_t>(keys[done.obeyed])];
    const char under = grid[static_cast<std::size_t>(cell + effect.stride)];
    if (under == 0) break;
    cell += effect.stride;
    // Always stored and only sometimes kept: a branch on `A` could not be predicted.
    out[done.pressed] = under;
    done.pressed += effect.presses;
  }
  arm = static_cast<std::uint8_t>(cell);
  return done;
}

std::uint8_t home_cell(Layer layer) { return cell_of(pad_of(layer).position_of(Key::activate)); }

}  // namespace

std::string layer_name(Layer layer, Robots robots) {
  if (layer == door_layer) return "the door's robot";
  return layer == person_layer(robots) ? "the person" : "robot " + std::to_string(layer);
}

Chain::Chain(Robots robots)
    : robots_(BigRobots::of(robots).at_most(limits::simulated_robots, "key sequences")),
      layers_(person_layer(robots) + 1) {
  for (Layer layer = door_layer; layer < layers_.size(); ++layer) {
    layers_[layer].cell = home_cell(layer);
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
    panic_ = {press_behind(layer + 1, done.obeyed), layer, Key{grid_for(layer)[state.cell]}, arrow,
              pad_of(layer).contains(step(arm(layer), arrow))};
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
    if (layers_[layer].cell != home_cell(layer)) return false;
  }
  return true;
}

}  // namespace keypad
