// The recurrence that all costs obey, derived from the ordered routes by the compiler.
//
// With one route to a move, adding a robot is a fixed linear map on the 25 costs of a level. So
// some level is a combination of the ones before it, and then so is every later one, in the same
// way; and so is anything linear in the costs, such as a total.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace keypad {

/// recurrence.cpp asserts that this is the order it finds.
inline constexpr std::size_t recurrence_order = 10;

/// The level of no robots is outside the recurrence.
inline constexpr std::size_t first_recurring_robots = 1;

/// a(n) = recurrence[0] × a(n-1) + recurrence[1] × a(n-2) + ...
using Recurrence = std::array<std::int64_t, recurrence_order>;
extern const Recurrence recurrence;

}  // namespace keypad
