#include "keypad/explanation.hpp"

namespace keypad {

Routes<Route> routes_with(const std::vector<Replacement>& replacements) {
  Routes<Route> routes = ordered_routes;
  for (const Replacement& each : replacements) {
    (each.pad == &numeric_pad ? routes.numeric[each.move] : routes.directional[each.move]) =
        each.typed;
  }
  return routes;
}

ExplainedSolver::ExplainedSolver(const Explanation& explanation)
    : explanation_(explanation),
      prices_(Prices::of_routes(routes_with(explanation.routes), explanation.robots)) {}

Integer ExplainedSolver::total(const Puzzle& puzzle) const {
  static const Puzzle example = Puzzle::read(example_codes);
  const Puzzle& read = explanation_.example ? example : puzzle;
  Integer sum = explanation_.sum ? explanation_.sum(read, prices_, explanation_.robots)
                                 : prices_.total(read.tally);
  for (const auto& [move, extra] : explanation_.miscounts) sum += extra * read.tally.weight(move);
  return sum;
}

Integer ExplainedSolver::presses(Code code) const {
  Integer sum = prices_.presses(code);
  for (const Miscount& miscount : explanation_.miscounts) {
    code.for_each_move(
        [&](Move move) { sum += move == miscount.move ? miscount.extra_presses : 0; });
  }
  return sum;
}

bool ExplainedSolver::gives(const Observation& observation) const {
  const Integer sum = total(observation.puzzle);
  if (!explanation_.wrap_bits || sum == observation.total) return sum == observation.total;
  // Costs may wrap before they are multiplied and summed in a wider type, so congruence is enough.
  const auto agree_in = [&](unsigned bits) {
    return mpz_congruent_2exp_p(sum.get_mpz_t(), observation.total.get_mpz_t(), bits) != 0;
  };
  const unsigned bits = *explanation_.wrap_bits;
  const bool overflows = (sum >> (bits - 1)) != 0 && observation.total < sum;
  return overflows && agree_in(bits) && (bits == 64 || !agree_in(64));
}

}  // namespace keypad
