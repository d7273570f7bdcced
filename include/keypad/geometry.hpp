// The two pads. Everything else in the project is derived from these drawings.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace keypad {

/// A key is the symbol on its face, so the digits are `Key{'0'}` to `Key{'9'}`.
enum class Key : char { activate = 'A', left = '<', down = 'v', up = '^', right = '>' };

constexpr char symbol(Key key) { return std::to_underlying(key); }

constexpr bool is_directional_key(int face) {
  return face == 'A' || face == '<' || face == 'v' || face == '^' || face == '>';
}

struct Position {
  int row = 0;
  int column = 0;
  friend constexpr bool operator==(Position, Position) = default;
};

/// Where an arm is after it is sent one key. `A` leaves it in place.
constexpr Position step(Position arm, Key key) {
  if (key == Key::left) --arm.column;
  if (key == Key::right) ++arm.column;
  if (key == Key::up) --arm.row;
  if (key == Key::down) ++arm.row;
  return arm;
}

/// An arm going from one key to another, or staying, and pressing it.
struct Move {
  Key from = Key::activate;
  Key to = Key::activate;
  friend constexpr bool operator==(Move, Move) = default;
};

/// Visits the moves that type `keys`. Every arm starts on `A`.
constexpr void for_each_move(std::string_view keys, auto visit) {
  Key arm = Key::activate;
  for (const char next : keys) visit(Move{std::exchange(arm, Key{next}), Key{next}});
}

class Pad {
 public:
  static constexpr char gap = '.';
  static constexpr char outside = ' ';
  static constexpr int width = 3;

  constexpr Pad(std::string_view name, std::string_view rows) : name_(name), faces_(rows) {
    for (const char face : rows) {
      if (face == gap) continue;
      key_index_[static_cast<std::uint8_t>(face)] = static_cast<std::uint8_t>(key_count_);
      keys_[key_count_++] = Key{face};
    }
    for (const Key from : keys()) {
      for (const Key to : keys()) moves_[index_of({from, to})] = {from, to};
    }
  }

  constexpr std::string_view name() const { return name_; }
  constexpr int height() const { return static_cast<int>(faces_.size()) / width; }
  constexpr std::span<const Key> keys() const { return {keys_.data(), key_count_}; }

  /// A key's symbol; or else `gap` or `outside`, where an arm panics.
  constexpr char face_at(Position at) const {
    if (at.row < 0 || at.row >= height() || at.column < 0 || at.column >= width) return outside;
    const int place = at.row * width + at.column;
    return faces_[static_cast<std::size_t>(place)];
  }

  constexpr Position position_of(Key key) const {
    const auto place = static_cast<int>(faces_.find(symbol(key)));
    return {place / width, place % width};
  }

  /// Moves are numbered from 0, so that a table of them is a plain array.
  constexpr std::size_t move_count() const { return key_count_ * key_count_; }
  constexpr std::size_t index_of(Move move) const {
    return index_of(move.from) * key_count_ + index_of(move.to);
  }
  constexpr std::span<const Move> moves() const { return {moves_.data(), move_count()}; }

 private:
  constexpr std::size_t index_of(Key key) const {
    return key_index_[static_cast<std::uint8_t>(key)];
  }

  std::string_view name_;
  std::string_view faces_;
  std::array<Key, 11> keys_{};
  std::size_t key_count_ = 0;
  std::array<std::uint8_t, 256> key_index_{};
  std::array<Move, 121> moves_{};
};

// clang-format off
inline constexpr Pad numeric_pad("numeric", "789"
                                            "456"
                                            "123"
                                            ".0A");

inline constexpr Pad directional_pad("directional", ".^A"
                                                    "<v>");
// clang-format on

/// The pad that has both keys, or null. `A` to `A` is the same on both.
constexpr const Pad* pad_with(Move move) {
  for (const Pad* const pad : {&directional_pad, &numeric_pad}) {
    if (pad->moves()[pad->index_of(move)] == move) return pad;
  }
  return nullptr;
}

/// One value for each move on a pad.
template <const Pad& pad, class Value>
struct MoveTable {
  std::array<Value, pad.move_count()> values{};

  static constexpr MoveTable from(auto value_of) {
    MoveTable table;
    for (const Move move : pad.moves()) table[move] = value_of(move);
    return table;
  }

  constexpr auto& operator[](this auto&& self, Move move) {
    return self.values[pad.index_of(move)];
  }
};

template <class Value>
using NumericTable = MoveTable<numeric_pad, Value>;
template <class Value>
using DirectionalTable = MoveTable<directional_pad, Value>;

}  // namespace keypad
