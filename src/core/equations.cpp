// Gaussian elimination solves each equation for one unknown, with the others at 0. If the
// solved ones happen to include all the faulty ones, the rest come out as 0 too. So swap solved
// and unsolved ones at random, and never accept more non-zeros than before.
#include "core/equations.hpp"

#include <algorithm>
#include <random>

namespace keypad {
namespace {

constexpr Word prime = (Word{1} << 61) - 1;

/// Swaps without a gain before giving up: a few times what three faults in twenty runs take.
constexpr int patience = 2500;

Word times(Word a, Word b) {
  const DoubleWord product = DoubleWord{a} * b;
  const Word folded = (static_cast<Word>(product) & prime) + static_cast<Word>(product >> 61);
  return folded >= prime ? folded - prime : folded;
}

Word residue(const Integer& number) {
  static const Modulus modulus(to_integer(prime));
  return to_word(modulus.reduce(number));
}

Word inverse(Word number) {
  Integer result;
  mpz_invert(result.get_mpz_t(), to_integer(number).get_mpz_t(), to_integer(prime).get_mpz_t());
  return to_word(result);
}

Integer nearest_zero(Word number) {
  return to_integer(number) - to_integer(number > prime / 2 ? prime : 0);
}

}  // namespace

void Equations::Row::eliminate(const Row& other) {
  const Word factor = terms[other.solved];
  if (factor == 0) return;
  std::ranges::transform(terms, other.terms, terms.begin(), [=](Word own, Word theirs) {
    const Word part = theirs == 0 ? 0 : times(factor, theirs);
    return own + (own < part ? prime : 0) - part;
  });
}

Equations::Row Equations::reduced_row(const Weights& weights, const Integer& total) const {
  Row row;
  for (const Integer& weight : weights) row.terms.push_back(weight == 0 ? 0 : residue(weight));
  row.terms.push_back(residue(total));
  for (const Row& known : rows_) row.eliminate(known);
  while (row.solved < weights.size() && row.terms[row.solved] == 0) ++row.solved;
  return row;
}

void Equations::solve_for(Row& row, std::size_t unknown) {
  const Word scale = inverse(row.terms[unknown]);
  for (Word& term : row.terms) term = times(term, scale);
  row.solved = unknown;
  for (Row& other : rows_) {
    if (&other != &row) other.eliminate(row);
  }
}

bool Equations::add(const Weights& weights, const Integer& total) {
  const Row row = reduced_row(weights, total);
  if (row.solved == weights.size()) return row.total() == 0;
  solve_for(rows_.emplace_back(row), row.solved);
  return true;
}

std::optional<Integer> Equations::value_of(Weights weights) const {
  // A common factor is kept out, since the sum has to stay below half the prime.
  Integer factor;
  for (const Integer& weight : weights) factor = gcd(factor, weight);
  if (factor == 0) return 0;
  for (Integer& weight : weights) weight /= factor;
  const Row row = reduced_row(weights, 0);
  if (row.solved < weights.size()) return std::nullopt;
  return Integer(-factor * nearest_zero(row.total()));
}

std::size_t Equations::non_zeros_after(const Row& swapped, std::size_t unknown) const {
  const auto stays = [&](const Row& other) {
    return times(other.total(), swapped.terms[unknown]) !=
           times(swapped.total(), other.terms[unknown]);
  };
  return static_cast<std::size_t>(std::ranges::count_if(rows_, stays)) +
         (swapped.total() != 0 ? 1 : 0);
}

Equations::Solution Equations::sparsest_solution() {
  std::mt19937_64 random;
  auto count = static_cast<std::size_t>(std::ranges::count_if(rows_, &Row::total));
  for (int tries = 0; tries < patience && count > 1; ++tries) {
    Row& row = rows_[random() % rows_.size()];
    std::vector<std::size_t> unknowns;
    for (std::size_t i = 0; i + 1 < row.terms.size(); ++i) {
      if (row.terms[i] != 0 && i != row.solved) unknowns.push_back(i);
    }
    if (unknowns.empty()) continue;
    const std::size_t unknown = unknowns[random() % unknowns.size()];
    const std::size_t after = non_zeros_after(row, unknown);
    if (after > count) continue;
    solve_for(row, unknown);
    if (std::exchange(count, after) > after) tries = 0;
  }
  return solution();
}

Equations::Solution Equations::solution() const {
  Solution found;
  for (const Row& row : rows_) {
    if (row.total() != 0) found.emplace_back(row.solved, nearest_zero(row.total()));
  }
  return found;
}

bool are_congruent(const Integer& a, const Integer& b) { return residue(a - b) == 0; }

}  // namespace keypad
