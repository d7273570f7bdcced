// What keys were meant to type, for arms that may pass over the gap.
#pragma once

#include <optional>
#include <string>

#include "keypad/robots.hpp"

namespace keypad {

/// What an arm on a directional pad presses when it is sent `keys`. Nothing if it gets lost.
std::optional<std::string> next_layer(std::string_view keys);

/// The robots with which `keys` come to just `door_keys` presses on the door's pad, by their `A`s.
std::optional<Robots> depth_for(std::string_view keys, std::size_t door_keys);

struct Typing {
  Robots robots;
  std::string typed;

  bool is_code() const { return typed.size() > 1 && typed.find('A') == typed.size() - 1; }
};

/// With the most robots at which `keys` type a code; or else anything, and stop at a press.
std::optional<Typing> typing_of(std::string_view keys);

}  // namespace keypad
