#pragma once

#include <string_view>

namespace oracle {

inline constexpr std::string_view door_pad = "789456123 0A";
inline constexpr std::string_view robot_pad = " ^A<v>";
inline constexpr std::string_view robot_keys = "^A<v>";
inline constexpr char gap = ' ';
inline constexpr char off_pad = '!';

/// The face that an arrow moves an arm to: a key, `gap` or `off_pad`.
inline char neighbour(std::string_view pad, char face, char arrow) {
  const std::size_t at = pad.find(face);
  if (arrow == '<') return at % 3 == 0 ? off_pad : pad[at - 1];
  if (arrow == '>') return at % 3 == 2 ? off_pad : pad[at + 1];
  if (arrow == '^') return at < 3 ? off_pad : pad[at - 3];
  return at + 3 >= pad.size() ? off_pad : pad[at + 3];
}

}  // namespace oracle
