// Kronecker substitution: evaluate p at a power of two B so large that the coefficients of p² do
// not touch, square that one integer, and read them off. Evaluating at both B and -B lets B be
// half as long, and gives two independent squarings for two threads:
//
//   (p(B)² + p(-B)²) / 2    =  | ... | c4 | c2 | c0 |     in slots of B²
//   (p(B)² - p(-B)²) / 2B   =  | ... | c5 | c3 | c1 |
#include "cost/polynomial.hpp"

#include <algorithm>
#include <array>

#include "os/threads.hpp"

namespace keypad {
namespace {

mp_bitcnt_t bits_in(std::size_t limbs) { return static_cast<mp_bitcnt_t>(limbs * GMP_NUMB_BITS); }

// From here on a squaring takes several times as long as starting a thread.
constexpr std::size_t threaded_limbs = 200;

Integer evaluate(const Polynomial& polynomial, std::size_t point_limbs, bool at_negative) {
  Integer value;
  for (std::size_t i = polynomial.size(); i-- > 0;) {
    value <<= bits_in(point_limbs);
    if (at_negative && i % 2 == 1) {
      value -= polynomial[i];
    } else {
      value += polynomial[i];
    }
  }
  return value;
}

/// Reads signed slots of `packed` into every second coefficient, from `first` on.
void unpack(const Integer& packed, std::size_t slot_limbs, std::size_t first, Polynomial& into) {
  const std::size_t limbs = mpz_size(packed.get_mpz_t());
  const mp_bitcnt_t slot_bits = bits_in(slot_limbs);
  const Integer one_past_a_slot = Integer(1) << slot_bits;
  bool borrowed = false;
  for (std::size_t i = first, start = 0; i < into.size(); i += 2, start += slot_limbs) {
    Integer& coefficient = into[i];
    if (start < limbs) {
      mpz_import(coefficient.get_mpz_t(), std::min(slot_limbs, limbs - start), -1,
                 sizeof(mp_limb_t), 0, 0, mpz_limbs_read(packed.get_mpz_t()) + start);
    }
    // A negative coefficient shows as a slot in its upper half, and took 1 from the next slot.
    if (borrowed) ++coefficient;
    borrowed = mpz_sizeinbase(coefficient.get_mpz_t(), 2) >= slot_bits;
    if (borrowed) coefficient -= one_past_a_slot;
    if (packed < 0) coefficient = -coefficient;
  }
}

}  // namespace

Polynomial square(const Polynomial& polynomial) {
  // The spare limb holds the sign, and the carries of summing the products.
  std::size_t point_limbs = 0;
  for (const Integer& coefficient : polynomial) {
    point_limbs = std::max(point_limbs, mpz_size(coefficient.get_mpz_t()) + 1);
  }

  std::array<Integer, 2> squares;
  os::run_jobs(2, point_limbs >= threaded_limbs, [&](std::size_t side) {
    const Integer value = evaluate(polynomial, point_limbs, side == 1);
    squares[side] = value * value;
  });

  Integer& even = squares[0];
  Integer& odd = squares[1];
  even += odd;
  even >>= 1;
  odd = even - odd;
  odd >>= bits_in(point_limbs);

  Polynomial result(2 * polynomial.size() - 1);
  unpack(even, 2 * point_limbs, 0, result);
  unpack(odd, 2 * point_limbs, 1, result);
  return result;
}

}  // namespace keypad
