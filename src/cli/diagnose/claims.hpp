// What a paste says of each code: its presses, its complexity, or its keys.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/cursor.hpp"
#include "keypad/robots.hpp"

namespace keypad::cli {

struct Claim {
  enum class Measure { presses, complexity };

  std::string code;
  Robots robots;
  Measure measure = Measure::presses;
  Integer number;
  double distance = 0;  // from the right figure, as the logarithm of a ratio
};

/// The likeliest meaning of a number for a code, in the part given or in either.
Claim claim_of(const std::string& code, const Integer& number, const std::optional<Robots>& robots);

/// The claims for one part: the first in which one is wrong.
std::vector<Claim> read_claims(Cursor& cursor, const std::optional<Robots>& robots);

}  // namespace keypad::cli
