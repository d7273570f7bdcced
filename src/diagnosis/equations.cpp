// Gaussian elimination solves each equation for one move, with the remaining moves at 0. If the
// solved moves happen to include all the faulty ones, the rest come out as 0 too. So swap solved
// and unsolved moves at random, and never accept more non-zeros than before.
#include "diagnosis/equations.hpp"

#include <algorithm>
#include <random>
#include <vector>

namespace keypad {
namespace {

constexpr Word prime = (Word{1} << 61) - 1;
constexpr std::size_t move_count = numeric_pad.move_count();

/// Swaps without a gain before giving up: a few times what three faults in twenty runs take.
constexpr int patience = 2500;

Word times(Word a, Word b) {
  const DoubleWord product = DoubleWord{a} * b;
  const Word folded = (static_cast<Word>(product) & prime) + static_cast<Word>(product >> 61);
  return folded >= prime ? folded - prime : folded;
}

Word inverse(Word number) {
  Word result = 1;
  for (Word exponent = prime - 2; exponent > 0; exponent /= 2, number = times(number, number)) {
    if (exponent % 2 == 1) result = times(result, number);
  }
  return result;
}

Word residue(const Integer& number) {
  const Integer modulus = to_integer(prime);
  return to_word((number % modulus + modulus) % modulus);
}

struct Equation {
  std::array<Word, move_count + 1> terms{};  // a weight for each move, and then the total
  std::size_t solved = 0;                    // the move whose weight is 1 here, and 0 elsewhere

  Word total() const { return terms.back(); }

  void eliminate(const Equation& other) {
    const Word factor = terms[other.solved];
    for (std::size_t i = 0; i < terms.size() && factor != 0; ++i) {
      if (other.terms[i] == 0) continue;
      const Word part = times(factor, other.terms[i]);
      terms[i] += (terms[i] < part ? prime : 0) - part;
    }
  }
};

struct System {
  std::vector<Equation> equations;

  void solve_for(Equation& equation, std::size_t move) {
    const Word scale = inverse(equation.terms[move]);
    for (Word& term : equation.terms) term = times(term, scale);
    equation.solved = move;
    for (Equation& other : equations) {
      if (&other != &equation) other.eliminate(equation);
    }
  }

  /// False if it contradicts the others.
  bool add(const Observation& observation) {
    Equation added;
    numeric_pad.for_each_move([&](Move move) {
      added.terms[numeric_pad.index_of(move)] = residue(observation.puzzle.tally.weight(move));
    });
    added.terms.back() = residue(observation.total);
    for (const Equation& known : equations) added.eliminate(known);
    for (std::size_t move = 0; move < move_count; ++move) {
      if (added.terms[move] == 0) continue;
      solve_for(equations.emplace_back(added), move);
      return true;
    }
    return added.total() == 0;
  }

  std::size_t non_zeros() const {
    return static_cast<std::size_t>(std::ranges::count_if(equations, &Equation::total));
  }

  std::size_t non_zeros_after(const Equation& swapped, std::size_t move) const {
    const auto stays = [&](const Equation& other) {
      return times(other.total(), swapped.terms[move]) != times(swapped.total(), other.terms[move]);
    };
    return static_cast<std::size_t>(std::ranges::count_if(equations, stays)) +
           (swapped.total() != 0 ? 1 : 0);
  }

  void thin_out() {
    std::mt19937_64 random;
    std::size_t count = non_zeros();
    for (int tries = 0; tries < patience && count > 1; ++tries) {
      Equation& equation = equations[random() % equations.size()];
      std::vector<std::size_t> moves;
      for (std::size_t move = 0; move < move_count; ++move) {
        if (equation.terms[move] != 0 && move != equation.solved) moves.push_back(move);
      }
      if (moves.empty()) continue;
      const std::size_t move = moves[random() % moves.size()];
      const std::size_t after = non_zeros_after(equation, move);
      if (after > count) continue;
      solve_for(equation, move);
      if (std::exchange(count, after) > after) tries = 0;
    }
  }
};

}  // namespace

std::optional<std::vector<Miscount>> sparsest_solution(std::span<const Observation> observations) {
  System system;
  for (const Observation& observation : observations) {
    if (!system.add(observation)) return std::nullopt;
  }
  system.thin_out();
  if (2 * system.non_zeros() > system.equations.size()) return std::nullopt;

  std::vector<Miscount> solution;
  numeric_pad.for_each_move([&](Move move) {
    const auto found =
        std::ranges::find(system.equations, numeric_pad.index_of(move), &Equation::solved);
    if (found == system.equations.end() || found->total() == 0) return;
    solution.push_back(
        {move, to_integer(found->total()) - to_integer(found->total() > prime / 2 ? prime : 0)});
  });
  return solution;
}

bool are_congruent(const Integer& a, const Integer& b) { return residue(a - b) == 0; }

}  // namespace keypad
