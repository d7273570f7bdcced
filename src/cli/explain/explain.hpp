#pragma once

#include "cli/command.hpp"

namespace keypad::cli {

/// What each layer presses, aligned and wrapped to `columns`; or its length, if that is great.
std::string draw_layers(Code code, Robots robots, std::size_t columns);

/// The fewest robots with which two routes differ.
std::optional<Robots> parting(std::string_view a, std::string_view b);

/// The presses for some routes side by side, up to `robots` or else to where they part, and why.
std::string compare_routes(std::span<const std::string> texts, std::optional<Robots> robots);

}  // namespace keypad::cli
