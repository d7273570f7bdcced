#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

#include "keypad/integer.hpp"

namespace keypad {

/// A quick number type for the cost engine: exact in its low 64 bits, and rough in its size.
struct Estimate {
  Word low = 0;
  double size = 0;

  static Estimate of(const Integer& number) { return {to_word(number), number.get_d()}; }

  Estimate& operator+=(const Estimate& other) {
    low += other.low;
    size += other.size;
    return *this;
  }

  friend Estimate operator*(const Estimate& a, const Estimate& b) {
    return {a.low * b.low, a.size * b.size};
  }

  friend bool operator==(const Estimate& a, const Estimate& b) { return a.low == b.low; }

  /// The low bits decide between numbers that are too close for their sizes to.
  friend std::partial_ordering operator<=>(const Estimate& a, const Estimate& b) {
    if (a.low != b.low && std::abs(a.size - b.size) > 0x1p62) return a.size <=> b.size;
    return static_cast<std::int64_t>(a.low - b.low) <=> 0;
  }
};

}  // namespace keypad
