#pragma once

#include <cstdint>
#include <string_view>

#include "keypad/geometry.hpp"

namespace keypad {

/// How many arrows and `A`s `text` starts with.
inline std::size_t leading_keys(std::string_view text) {
  // Whole blocks first, without an early exit, so that the compiler can use vector code.
  constexpr std::size_t block = 16;
  std::size_t length = 0;
  for (; length + block <= text.size(); length += block) {
    std::uint8_t keys = 0;
#pragma GCC unroll 1
    for (std::size_t i = 0; i < block; ++i) {
      keys = static_cast<std::uint8_t>(keys + (is_directional_key(text[length + i]) ? 1 : 0));
    }
    if (keys != block) break;
  }
  while (length < text.size() && is_directional_key(text[length])) ++length;
  return length;
}

}  // namespace keypad
