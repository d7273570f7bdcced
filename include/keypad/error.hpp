#pragma once

#include <stdexcept>

namespace keypad {

/// Bad input, a passed limit or an I/O failure. `what()` is fit to show on a terminal.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace keypad
