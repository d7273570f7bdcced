#include "cost/leap.hpp"

#include <cmath>
#include <numeric>

#include "core/equations.hpp"
#include "os/threads.hpp"

namespace keypad {
namespace {

Polynomial power_of_x(const Integer& exponent, const Settings& settings) {
  assert(exponent >= 0);
  Polynomial power{1};
  const auto& [method, modulus, progress] = settings;
  const std::size_t bits = mpz_sizeinbase(exponent.get_mpz_t(), 2);
  for (std::size_t bit = bits; bit-- > 0;) {
    if (progress) {
      // Residues keep their size. Exact numbers double, and about two doublings' work follows.
      progress(modulus ? 1 - static_cast<double>(bit + 1) / static_cast<double>(bits)
                       : std::ldexp(0.25, -static_cast<int>(bit)));
    }
    power = square(power);
    if (mpz_tstbit(exponent.get_mpz_t(), static_cast<mp_bitcnt_t>(bit)) != 0) multiply_by_x(power);
    for (Integer& coefficient : power) coefficient = reduced(std::move(coefficient), modulus);
  }
  if (progress && !modulus) progress(0.5);
  return power;
}

/// It holds for all 25 costs at one level, and so by linearity at every later one. The numbers are
/// far smaller than the equations' prime, so what holds modulo that holds exactly.
Recurrence solve_for_recurrence() {
  std::vector<Level<Integer>> levels;  // the deepest first
  for (std::size_t robots = recurrence_order + 1; robots > 0; --robots)
    levels.push_back(Prices::table_level(Robots{robots}));
  Equations equations;
  for (const Move move : directional_pad.moves()) {
    Equations::Weights earlier;
    for (std::size_t i = 1; i < levels.size(); ++i) earlier.push_back(levels[i][move]);
    if (!equations.add(earlier, levels[0][move])) throw std::logic_error("no such recurrence");
  }
  Recurrence found{};
  for (const auto& [i, coefficient] : equations.solution()) found[i] = coefficient.get_si();
  return found;
}

}  // namespace

const Recurrence& recurrence() {
  static const Recurrence found = solve_for_recurrence();
  return found;
}

Level<Integer> leap_to_level(const BigRobots& robots, const Settings& settings) {
  const Polynomial power = power_of_x(robots.count - 1, settings);
  Level<Integer> level;
  for (std::size_t i = 0; i < power.size(); ++i) {
    const Level<Integer> early = Prices::table_level(Robots{1 + i});
    for (const Move move : directional_pad.moves()) add_product(level[move], power[i], early[move]);
  }
  return level;
}

// The last squaring is the dearest, and one total does not need all of it. With h = x^(n/2) and
// a(k) the early totals, the total is the sum of h[i] × h[j] × a(i + j).
Integer leap_to_total(const Tally& tally, const BigRobots& robots, const Settings& settings) {
  const Polynomial half = power_of_x((robots.count - 1) / 2, settings);
  std::array<Integer, 2 * recurrence_order - 1> early;
  for (std::size_t k = 0; k < early.size(); ++k) {
    const Robots count{2 - to_word(robots.count) % 2 + k};
    early[k] = Prices::from_table(count, settings.modulus).total(tally);
  }

  // 1 and -1 are roots of the recurrence, so h's even coefficients add up to 0 or 1, and so do its
  // odd ones. With those sums in place of the last two, only eight of the factors are large.
  constexpr std::size_t large = recurrence_order - 2;
  constexpr std::size_t threaded_limbs = 500;  // a product then outlasts the start of a thread
  Polynomial factors = half;
  for (std::size_t i = 0; i < large; ++i) factors[large + i % 2] += half[i];
  Polynomial terms;
  os::run_jobs(terms.size(), mpz_size(half[0].get_mpz_t()) >= threaded_limbs, [&](std::size_t i) {
    for (std::size_t j = 0; j < half.size(); ++j)
      add_product(terms[i], early[i + j] - (i < large ? early[large + i % 2 + j] : 0), half[j]);
    terms[i] *= factors[i];
  });
  return reduced(std::accumulate(terms.begin(), terms.end(), Integer()), settings.modulus);
}

}  // namespace keypad
