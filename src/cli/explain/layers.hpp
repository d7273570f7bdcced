#pragma once

#include <cstddef>
#include <string>

#include "keypad/code.hpp"
#include "keypad/robots.hpp"

namespace keypad::cli {

/// What each layer presses, aligned and wrapped to `columns`; or its length, if that is great.
std::string draw_layers(Code code, Robots robots, std::size_t columns);

}  // namespace keypad::cli
