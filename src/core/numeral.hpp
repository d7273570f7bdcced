// A number as people and programs write it: `-5`, `184,716`, `1.000.000`, `68.00` or `8.2e10`.
#pragma once

#include "keypad/integer.hpp"

namespace keypad {

struct Numeral {
  std::size_t length = 0;  // in bytes
  Integer value;           // without any fraction
  Integer step = 1;        // what its last digit is worth: more if it is rounded, 0 for a fraction

  bool is_exact() const { return step == 1; }

  /// Whether it is `number`, as far as its digits go.
  bool is(const Integer& number) const { return abs(value - number) < step; }
};

/// The one that `text` starts with. `126,384` is one, but `126384,154` and `12,34` are two.
std::optional<Numeral> numeral_at(std::string_view text);

}  // namespace keypad
