#pragma once

#include <optional>
#include <span>
#include <string>

#include "keypad/robots.hpp"

namespace keypad::cli {

/// The presses for some routes side by side, up to `robots` or else to where they part, and why.
std::string compare_routes(std::span<const std::string> texts, const std::optional<Robots>& robots);

}  // namespace keypad::cli
