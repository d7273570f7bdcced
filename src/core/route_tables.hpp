#pragma once

#include "keypad/path.hpp"

namespace keypad {

/// `ordered_routes`, for the tables that the compiler derives from them.
inline constexpr auto constant_routes = Routes<Route>::from(ordered_route);

}  // namespace keypad
