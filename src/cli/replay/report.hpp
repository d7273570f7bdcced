#pragma once

#include <string>
#include <string_view>

#include "keypad/replay.hpp"

namespace keypad::cli {

/// The lines that follow what the door received.
std::string describe(const Verdict& verdict, Robots robots, std::string_view label);

}  // namespace keypad::cli
