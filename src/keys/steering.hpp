// An arm's place is a cell in a grid with a margin round the pad, so a step is one addition and a
// panic is one look-up:
//
//   . . . . .
//   . . ^ A .      `<` is -1, `>` is +1, `^` is -5, `v` is +5, `A` is 0
//   . < v > .
//   . . . . .
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "keypad/geometry.hpp"

namespace keypad::steering {

using Cell = std::uint8_t;

inline constexpr int grid_width = Pad::width + 2;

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

inline constexpr Grid numeric_grid(numeric_pad);
inline constexpr Grid directional_grid(directional_pad);
inline const Grid& grid_of(const Pad& pad) {
  return &pad == &numeric_pad ? numeric_grid : directional_grid;
}

struct Effect {
  std::int32_t stride = 0;
  std::uint32_t presses = 0;
};

inline constexpr auto effects = [] {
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
inline Steered steer(const Grid& grid, Cell& arm, std::string_view keys, char* out) {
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

}  // namespace keypad::steering
