#pragma once

#include <cassert>

#include "core/bytes.hpp"
#include "keypad/code.hpp"

namespace keypad {

/// How a reader makes a code of digits that it has just checked, without a second look.
struct CheckedDigits {
  static Code code(std::string_view digits) {
    assert(!digits.empty() && leading_digits(digits) == digits.size());
    return Code(digits);
  }
};

}  // namespace keypad
