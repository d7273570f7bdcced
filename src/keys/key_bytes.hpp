#pragma once

#include <string_view>

#include "core/bytes.hpp"
#include "core/text.hpp"
#include "keypad/geometry.hpp"

namespace keypad {

/// How many arrows and `A`s `text` starts with.
inline std::size_t leading_keys(std::string_view text) {
  std::size_t length = 0;
  for (; length + sizeof(Bytes) <= text.size(); length += sizeof(Bytes)) {
    const auto bytes = load_bytes<Bytes>(text.data() + length);
    const std::size_t keys = leading_set((bytes == 'A') | (bytes == '<') | (bytes == '>') |
                                         (bytes == '^') | (bytes == 'v'));
    if (keys < sizeof(Bytes)) return length + keys;
  }
  while (length < text.size() && is_directional_key(text[length])) ++length;
  return length;
}

inline std::string not_a_key(std::string_view character) {
  return quote(character) + " is not a key; a sequence is made of < > ^ v A";
}

}  // namespace keypad
