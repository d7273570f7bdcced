// What an explanation would do elsewhere, found by running it.
#pragma once

#include <functional>

#include "keypad/explanation.hpp"

namespace keypad {

/// Whether it gives the example's part 1 total. A wrong count applies only to the part meant.
bool passes_example(Explanation explanation, Robots meant);

/// Says whether a code may be shown with that figure.
using MayShow = std::function<bool(Code, const Integer& right)>;

/// The first code on which the whole explanation shows, with the robots meant.
TestCase first_test(const Explanation& explanation, Robots meant, const MayShow& may_show);

/// The same, but routes are tested alone and at the fewest robots, where figures are small.
TestCase smallest_test(const Explanation& explanation, Robots meant, const MayShow& may_show);

}  // namespace keypad
