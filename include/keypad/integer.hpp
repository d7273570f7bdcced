// Whole numbers of any size, and their one conversion from and to decimal text.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <string>
#include <string_view>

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

}  // namespace keypad
