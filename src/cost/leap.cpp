#include "cost/leap.hpp"

#include <cassert>
#include <cmath>
#include <numeric>

#include "cost/polynomial.hpp"
#include "cost/recurrence.hpp"
#include "cost/word_table.hpp"
#include "keypad/prices.hpp"
#include "os/threads.hpp"

namespace keypad {
namespace {

Polynomial power_of_x(const Integer& exponent, const Leap& leap) {
  assert(exponent >= 0);
  Polynomial power;
  power[0] = 1;
  const std::size_t bits = mpz_sizeinbase(exponent.get_mpz_t(), 2);
  for (std::size_t bit = bits; bit-- > 0;) {
    if (leap.progress) {
      // Residues keep their size. Exact numbers double, and about two doublings' work follows.
      leap.progress(leap.modulus ? 1 - static_cast<double>(bit + 1) / static_cast<double>(bits)
                                 : std::ldexp(0.25, -static_cast<int>(bit)));
    }
    power = square(power);
    if (mpz_tstbit(exponent.get_mpz_t(), static_cast<mp_bitcnt_t>(bit)) != 0) multiply_by_x(power);
    for (Integer& coefficient : power) coefficient = reduced(std::move(coefficient), leap.modulus);
  }
  if (leap.progress && !leap.modulus) leap.progress(0.5);
  return power;
}

}  // namespace

Level<Integer> leap_to_level(const Leap& leap) {
  const Polynomial power = power_of_x(leap.robots.count - to_integer(first_recurring_robots), leap);
  return Level<Integer>::from([&](Move move) {
    Integer cost;
    for (std::size_t i = 0; i < power.size(); ++i) {
      const Word early_cost = word_table[first_recurring_robots + i].directional[move];
      add_product(cost, power[i], to_integer(early_cost));
    }
    return cost;
  });
}

// The last squaring is the dearest, and one total does not need all of it. With h = x^(n/2) and
// a(k) the early totals, the total is the sum of h[i] × h[j] × a(i + j).
Integer leap_to_total(const Tally& tally, const Leap& leap) {
  const Integer exponent = leap.robots.count - to_integer(first_recurring_robots);
  const Polynomial half = power_of_x(exponent / 2, leap);

  const std::size_t first = first_recurring_robots + to_word(exponent) % 2;
  std::array<Integer, 2 * recurrence_order - 1> early;
  for (std::size_t k = 0; k < early.size(); ++k) {
    early[k] = Prices::from_table(Robots{first + k}, leap.modulus).total(tally);
  }

  // From here on the products take several times as long as starting a thread.
  constexpr std::size_t threaded_limbs = 500;
  Polynomial terms;
  os::run_jobs(terms.size(), mpz_size(half[0].get_mpz_t()) >= threaded_limbs, [&](std::size_t i) {
    for (std::size_t j = 0; j < half.size(); ++j) add_product(terms[i], early[i + j], half[j]);
    terms[i] *= half[i];
  });
  return reduced(std::accumulate(terms.begin(), terms.end(), Integer()), leap.modulus);
}

}  // namespace keypad
