// An arm's place is a cell in a grid with a margin round the pad, so a step is one addition and a
// panic is one look-up:
//
//   . . . . .
//   . . ^ A .      `<` is -1, `>` is +1, `^` is -5, `v` is +5, `A` is 0
//   . < v > .
//   . . . . .
#include "keypad/chain.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"

namespace keypad {
namespace {

using Cell = std::uint8_t;

constexpr int grid_width = Pad::width + 2;

constexpr Cell cell_of(Position at) {
  return static_cast<Cell>((at.row + 1) * grid_width + at.column + 1);
}
constexpr Position position_of(int cell) { return {cell / grid_width - 1, cell % grid_width - 1}; }

struct Grid {
  std::array<char, 32> keys{};  // 0 where an arm panics
  Cell home;

  explicit constexpr Grid(const Pad& pad) : home(cell_of(pad.position_of(Key::activate))) {
    for (const Key key : pad.keys()) keys[cell_of(pad.position_of(key))] = symbol(key);
  }
};

constexpr Grid numeric_grid(numeric_pad);
constexpr Grid directional_grid(directional_pad);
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
Steered steer(const Grid& grid, Cell& arm, std::string_view keys, char* out) {
  std::ptrdiff_t cell = arm;
  Steered done{0, 0};
#pragma GCC unroll 8
  for (; done.obeyed < keys.size(); ++done.obeyed) {
    const Effect effect = effects[static_cast<std::uint8_t>(keys[done.obeyed])];
    const char under = grid.keys[static_cast<std::size_t>(cell + effect.stride)];
    if (under == 0) break;
    cell += effect.stride;
    // Always stored and only sometimes kept: a branch on `A` could not be predicted.
    out[done.pressed] = under;
    done.pressed += effect.presses;
  }
  arm = static_cast<Cell>(cell);
  return done;
}

}  // namespace

std::string layer_name(Layer layer, Robots robots) {
  if (layer == door_layer) return "the door's robot";
  return layer == person_layer(robots) ? "the person" : "robot " + std::to_string(layer);
}

Chain::Chain(Robots robots, Gap gap) : robots_(robots), gap_(gap) {
  if (robots.count > limits::simulated_robots)
    BigRobots::of(robots).at_most(limits::simulated_robots, "key sequences");
  layers_.resize(person_layer(robots) + 1);
  restart();
}

void Chain::restart(Key door_arm) {
  for (State& state : layers_) {
    state.cell = directional_grid.home;
    state.last_pressed = Key::activate;
    state.has_crossed = false;
    state.crossing.reset();
  }
  layers_[door_layer].cell = cell_of(numeric_pad.position_of(door_arm));
  layers_[door_layer].last_pressed = door_arm;
  lowest_working_ = presses_ = last_door_press_ = 0;
  ends_with_activate_ = false;
  typed_.clear();
  panic_.reset();
}

void Chain::press(std::string_view keys) {
  if (const std::size_t good = leading_keys(keys); good < keys.size())
    throw Error(not_a_key(keys.substr(good, 1)));
  presses_ += keys.size();
  if (!keys.empty()) ends_with_activate_ = Key{keys.back()} == Key::activate;
  layers_.back().pressed = keys;

  const Layer lowest = lowest_working_;
  for (Layer layer = person_layer(robots_); layer-- > door_layer;)
    send(layer, layer >= lowest ? layers_[layer + 1].pressed : "");

  if (const std::string_view typed = pressed_by(door_layer); !typed.empty()) {
    last_door_press_ = press_behind(door_layer, typed.size() - 1);
    append_and_keep_last(typed_, typed, 64);
  }
}

void Chain::send(Layer layer, std::string_view keys) {
  State& state = layers_[layer];
  if (state.buffer.size() < keys.size()) state.buffer.resize(keys.size());
  char* const out = state.buffer.data();
  for (Steered all{0, 0};; ++all.obeyed) {
    const Steered done =
        steer(grid_for(layer), state.cell, keys.substr(all.obeyed), out + all.pressed);
    if (done.pressed > 0) {
      if (state.has_crossed && !state.crossing)
        state.crossing = {state.last_pressed, Key{out[all.pressed]}};
      state.last_pressed = Key{out[all.pressed + done.pressed - 1]};
    }
    state.obeyed = keys.substr(0, all.obeyed += done.obeyed);
    state.pressed = {out, all.pressed += done.pressed};
    if (all.obeyed == keys.size()) return;

    const Key key{keys[all.obeyed]};
    const Position next = step(arm(layer), key);
    const bool over_gap = pad_of(layer).face_at(next) == Pad::gap;
    if (!state.has_crossed) {
      const std::uint64_t press = press_behind(layer + 1, all.obeyed);
      if (!panic_ || press < panic_->press)
        panic_ = {press, layer, Key{grid_for(layer).keys[state.cell]}, key, over_gap};
    }
    if (gap_ == Gap::fatal || !over_gap || key == Key::activate) break;
    state.cell = cell_of(next);
    state.has_crossed = true;
  }
  lowest_working_ = std::max(lowest_working_, layer + 1);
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
