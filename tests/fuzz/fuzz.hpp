#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>

/// Each target defines this.
void fuzz(std::string_view input);

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// Whether a message is free of bytes that a terminal would act on.
inline bool is_tame(std::string_view message) {
  return std::ranges::none_of(message, [](char byte) {
    return (static_cast<std::uint8_t>(byte) < ' ' && byte != '\n') || byte == '\x7f';
  });
}
