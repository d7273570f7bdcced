// The square of a polynomial has 19 coefficients, so its values at 19 points fix it. That takes 19
// squarings of big numbers, where long multiplication takes 55 products, and threads can share
// them. At 1 and -1, which are roots of the recurrence, a power of x is tiny: those two cost
// nothing.
#include "cost/leap.hpp"

#include "os/threads.hpp"

namespace keypad {
namespace {

constexpr std::size_t point_count = 2 * recurrence_order - 1;

// From here on a squaring outlasts the start of a thread.
constexpr std::size_t threaded_limbs = 250;

int point_at(std::size_t index) {
  return static_cast<int>(index) - static_cast<int>(recurrence_order - 1);
}

/// Lagrange's polynomials, reduced: the square is the sum of value × `basis`, over the denominator.
struct Interpolation {
  std::array<Polynomial, point_count> basis;
  Integer denominator;

  Interpolation() {
    mpz_fac_ui(denominator.get_mpz_t(), point_count - 1);
    for (std::size_t i = 0; i < point_count; ++i) {
      Integer at_own_point = 1;
      basis[i][0] = 1;
      for (std::size_t other = 0; other < point_count; ++other) {
        if (other == i) continue;
        const Polynomial before = basis[i];
        multiply_by_x(basis[i]);
        for (std::size_t k = 0; k < recurrence_order; ++k)
          basis[i][k] -= before[k] * point_at(other);
        at_own_point *= point_at(i) - point_at(other);
      }
      for (Integer& coefficient : basis[i]) coefficient *= denominator / at_own_point;
    }
  }
};

}  // namespace

void multiply_by_x(Polynomial& polynomial) {
  const Integer top = std::exchange(polynomial.back(), 0);
  std::ranges::rotate(polynomial, polynomial.end() - 1);
  for (std::size_t i = 0; i < recurrence_order; ++i)
    polynomial[recurrence_order - 1 - i] += top * static_cast<int>(recurrence()[i]);
}

Polynomial square(const Polynomial& polynomial) {
  const std::size_t limbs = mpz_size(polynomial[0].get_mpz_t());

  std::array<Integer, point_count> squares;
  os::run_jobs(point_count, limbs >= threaded_limbs, [&](std::size_t i) {
    Integer value;
    Integer power = 1;
    for (const Integer& coefficient : polynomial) {
      add_product(value, coefficient, power);
      power *= point_at(i);
    }
    squares[i] = value * value;
  });

  static const Interpolation interpolation;
  Polynomial result;
  os::run_jobs(recurrence_order, limbs >= 4 * threaded_limbs, [&](std::size_t k) {
    for (std::size_t i = 0; i < point_count; ++i)
      add_product(result[k], squares[i], interpolation.basis[i][k]);
    mpz_divexact(result[k].get_mpz_t(), result[k].get_mpz_t(),
                 interpolation.denominator.get_mpz_t());
  });
  return result;
}

}  // namespace keypad
