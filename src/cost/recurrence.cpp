#include "cost/recurrence.hpp"

#include "core/route_tables.hpp"
#include "keypad/cost.hpp"

namespace keypad {
namespace {

constexpr std::size_t term_count = 32;
constexpr std::int64_t prime = 1'000'000'007;
using Terms = std::array<std::int64_t, term_count>;

constexpr auto levels = [] {
  std::array<Level<std::int64_t>, term_count> found{};
  CostEngine engine(constant_routes, std::int64_t{1});
  for (std::size_t robots = 0; robots < first_recurring_robots; ++robots) engine.add_robot();
  for (Level<std::int64_t>& level : found) {
    level = engine.level();
    engine.add_robot();
  }
  return found;
}();

constexpr std::int64_t inverse(std::int64_t residue) {
  std::int64_t result = 1;
  for (std::int64_t exponent = prime - 2; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = result * residue % prime;
    residue = residue * residue % prime;
  }
  return result;
}

struct Relation {
  Terms factors{1};  // the sum of factors[i] × a(n-i) is 0
  std::size_t order = 0;
};

/// Berlekamp-Massey, modulo the prime: the shortest relation that `terms` obey.
constexpr Relation shortest_relation(const Terms& terms) {
  Relation current;
  Relation previous;
  std::int64_t previous_error = 1;
  std::size_t shift = 1;
  for (std::size_t n = 0; n < terms.size(); ++n, ++shift) {
    std::int64_t error = 0;
    for (std::size_t i = 0; i <= current.order; ++i) {
      error = (error + current.factors[i] * terms[n - i]) % prime;
    }
    if (error == 0) continue;

    const Relation failed = current;
    const std::int64_t scale = error * inverse(previous_error) % prime;
    for (std::size_t i = shift; i < terms.size(); ++i) {
      current.factors[i] = (current.factors[i] - scale * previous.factors[i - shift]) % prime;
    }
    if (2 * current.order <= n) {
      current.order = n + 1 - current.order;
      previous = failed;
      previous_error = error;
      shift = 0;
    }
  }
  return current;
}

constexpr Relation relation = [] {
  Terms sums{};
  for (std::size_t n = 0; n < term_count; ++n) {
    for (const std::int64_t cost : levels[n].values) sums[n] = (sums[n] + cost) % prime;
  }
  return shortest_relation(sums);
}();
static_assert(relation.order == recurrence_order);

constexpr Recurrence derived = [] {
  Recurrence coefficients{};
  for (std::size_t i = 0; i < recurrence_order; ++i) {
    // The true coefficients are small, so each is the residue nearest 0.
    coefficients[i] = (prime + prime / 2 - relation.factors[i + 1]) % prime - prime / 2;
  }
  return coefficients;
}();

// The proof: it holds exactly for all 25 costs at one level, so by linearity at every later one.
static_assert([] {
  for (std::size_t move = 0; move < directional_pad.move_count(); ++move) {
    std::int64_t predicted = 0;
    for (std::size_t i = 0; i < recurrence_order; ++i) {
      predicted += derived[i] * levels[recurrence_order - 1 - i].values[move];
    }
    if (predicted != levels[recurrence_order].values[move]) return false;
  }
  return true;
}());

}  // namespace

constinit const Recurrence recurrence = derived;

}  // namespace keypad
