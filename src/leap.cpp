#include "leap.hpp"

#include <cmath>

#include "parallel.hpp"
#include "polynomial.hpp"
#include "recurrence.hpp"
#include "word_table.hpp"

namespace keypad {
namespace {

// From here on the ten products take several times as long as starting a thread.
constexpr std::size_t threaded_limbs = 500;

void add_product(Integer& sum, const Integer& number, std::int64_t factor) {
  const auto magnitude = static_cast<Word>(std::abs(factor));
  (factor < 0 ? mpz_submul_ui : mpz_addmul_ui)(sum.get_mpz_t(), number.get_mpz_t(), magnitude);
}

/// Rewrites the high powers through the recurrence, until only `recurrence_order` terms are left.
void reduce(Polynomial& polynomial, const std::optional<Modulus>& modulus) {
  for (; polynomial.size() > recurrence_order; polynomial.pop_back()) {
    const std::size_t top = polynomial.size() - 1;
    for (std::size_t i = 0; i < recurrence_order; ++i) {
      add_product(polynomial[top - 1 - i], polynomial[top], recurrence[i]);
    }
  }
  if (!modulus) return;
  for (Integer& coefficient : polynomial) coefficient = modulus->reduce(std::move(coefficient));
}

Polynomial power_of_x(const Integer& exponent, const Settings& settings) {
  Polynomial power(recurrence_order);
  power[0] = 1;
  const std::size_t bits = mpz_sizeinbase(exponent.get_mpz_t(), 2);
  for (std::size_t bit = bits; bit-- > 0;) {
    if (settings.progress) {
      // Residues keep their size. Exact numbers double, and about two doublings' work follows.
      settings.progress(settings.modulus
                            ? 1 - static_cast<double>(bit + 1) / static_cast<double>(bits)
                            : std::ldexp(0.25, -static_cast<int>(bit)));
    }
    power = square(power);
    if (mpz_tstbit(exponent.get_mpz_t(), bit) != 0) power.emplace(power.begin());
    reduce(power, settings.modulus);
  }
  if (settings.progress && !settings.modulus) settings.progress(0.5);
  return power;
}

}  // namespace

Level<Integer> leap_to_level(const BigRobots& robots, const Settings& settings) {
  const Polynomial power = power_of_x(robots.count - first_recurring_robots, settings);
  return Level<Integer>::from([&](Move move) {
    Integer cost;
    for (std::size_t i = 0; i < power.size(); ++i) {
      const Word early_cost = word_table[first_recurring_robots + i].directional[move];
      add_product(cost, power[i], static_cast<std::int64_t>(early_cost));
    }
    return cost;
  });
}

// The last squaring is the dearest, and one total does not need all of it. With h = x^(n/2) and
// a(k) the early totals, the total is the sum of h[i] × h[j] × a(i + j): ten big products.
Integer leap_to_total(const Tally& tally, const BigRobots& robots, const Settings& settings) {
  const Integer exponent = robots.count - first_recurring_robots;
  const Polynomial half = power_of_x(exponent / 2, settings);

  const std::size_t first = first_recurring_robots + exponent.get_ui() % 2;
  std::array<Integer, 2 * recurrence_order - 1> early;
  for (std::size_t k = 0; k < early.size(); ++k) {
    early[k] = Prices::from_table(Robots{first + k}, settings.modulus).total(tally);
  }

  std::array<Integer, recurrence_order> products;
  run_jobs(products.size(), mpz_size(half[0].get_mpz_t()) >= threaded_limbs, [&](std::size_t i) {
    Integer partner;
    for (std::size_t j = 0; j < half.size(); ++j) {
      mpz_addmul(partner.get_mpz_t(), half[j].get_mpz_t(), early[i + j].get_mpz_t());
    }
    products[i] = half[i] * partner;
  });
  Integer sum;
  for (const Integer& product : products) sum += product;
  return reduced(std::move(sum), settings.modulus);
}

}  // namespace keypad
