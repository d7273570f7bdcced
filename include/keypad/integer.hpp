// Whole numbers of any size, their one conversion from and to decimal text, and their residues.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "keypad/error.hpp"

namespace keypad {

using Integer = mpz_class;
using Word = std::uint64_t;
__extension__ using DoubleWord = unsigned __int128;
static_assert(sizeof(mp_limb_t) == sizeof(Word), "keypad needs a 64-bit platform");

/// Every word passes to and from GMP through this pair: its own conversions take a `long`, which
/// is 32 bits on Windows and another type than `Word` on macOS.
inline Integer to_integer(Word word) {
  Integer number;
  *mpz_limbs_write(number.get_mpz_t(), 1) = word;
  mpz_limbs_finish(number.get_mpz_t(), 1);
  return number;
}

/// The number modulo 2^64.
inline Word to_word(const Integer& number) {
  const Word magnitude = mpz_getlimbn(number.get_mpz_t(), 0);
  return number < 0 ? -magnitude : magnitude;
}

inline bool fits_word(const Integer& number) {
  return number >= 0 && mpz_size(number.get_mpz_t()) <= 1;
}

/// Digits alone; `025` is 25. `what` names the number in the error.
Integer parse_decimal(std::string_view text, std::string_view what);

/// As `parse_decimal`, or a power such as `1e4` or `2^10`, up to `limits::count_digits` digits.
Integer parse_count(std::string_view text, std::string_view what);

/// The length in decimal, or one more.
inline std::size_t rough_digits(const Integer& number) {
  return mpz_sizeinbase(number.get_mpz_t(), 10);
}

/// How far apart two magnitudes are: the logarithm of their ratio, and 0 only if they are equal.
double ratio_between(const Integer& a, const Integer& b);

/// Whether neither is more than `factor` times the other.
inline bool is_within(int factor, const Integer& a, const Integer& b) {
  return a <= factor * b && b <= factor * a;
}

std::string decimal(const Integer& number);

/// With thousands commas, for limits in messages.
std::string with_commas(Word number);

/// In full if it is short; else its two ends and its length.
std::string abridged(const Integer& number);

/// Cheap to copy: all copies share the number.
class Modulus {
 public:
  explicit Modulus(Integer value) : value_(std::make_shared<const Integer>(std::move(value))) {
    if (*value_ < 1) throw Error("the modulus must be 1 or more");
  }

  const Integer& value() const { return *value_; }

  Integer reduce(Integer number) const {
    mpz_mod(number.get_mpz_t(), number.get_mpz_t(), value_->get_mpz_t());
    return number;
  }

 private:
  std::shared_ptr<const Integer> value_;
};

inline Integer reduced(Integer number, const std::optional<Modulus>& modulus) {
  if (modulus) return modulus->reduce(std::move(number));
  return number;
}

/// A number type for the cost engine. It has no `<` on purpose: the smaller residue need not be the
/// cheaper route.
class Residue {
 public:
  Residue() = default;
  /// `modulus`, or a copy of it, must outlive the residue.
  Residue(Integer number, const Modulus& modulus)
      : value_(modulus.reduce(std::move(number))), modulus_(&modulus.value()) {}

  Residue& operator+=(const Residue& other) {
    modulus_ = other.modulus_;
    value_ += other.value_;
    if (value_ >= *modulus_) value_ -= *modulus_;
    return *this;
  }

  explicit operator Integer() const { return value_; }

 private:
  Integer value_;
  const Integer* modulus_ = nullptr;
};

}  // namespace keypad
