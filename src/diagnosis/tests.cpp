#include "diagnosis/tests.hpp"

#include "core/limits.hpp"
#include "keypad/solve.hpp"

namespace keypad {

bool passes_example(Explanation explanation, Robots meant) {
  if (meant != part_1) {
    explanation.robots = part_1;
    if (!explanation.miscounts.empty()) return false;  // they are known only for the part meant
  }
  const Puzzle example = Puzzle::read(example_codes);
  return ExplainedSolver(explanation).gives({example, total(example.tally, part_1)});
}

TestCase first_test(const Explanation& explanation, Robots meant, const MayShow& may_show) {
  const ExplainedSolver mistaken(explanation);
  const Prices prices = Prices::from_level(level_at(meant));
  const bool in_totals = !explanation.kind.empty();
  for (Word value = 1; value < Code::puzzle_codes; ++value) {
    const Code code = Code::of_puzzle(in_totals ? Code::puzzle_codes - value : value);
    TestCase test{code.keys(), meant, prices.presses(code) * (in_totals ? code.value() : 1),
                  in_totals ? mistaken.total(Puzzle::of(code)) : mistaken.presses(code)};
    if (const std::optional<unsigned> bits = explanation.wrap_bits) {
      test.wrong %= Integer(1) << *bits;
      if ((test.wrong >> (*bits - 1)) != 0) continue;  // signed and unsigned types would differ
    }
    if (test.right != test.wrong && may_show(code, test.right)) return test;
  }
  return {};
}

TestCase smallest_test(const Explanation& explanation, Robots meant, const MayShow& may_show) {
  if (explanation.routes.empty()) {
    return explanation.example ? TestCase{} : first_test(explanation, meant, may_show);
  }
  Explanation routes_alone;
  routes_alone.routes = explanation.routes;
  for (Robots& robots = routes_alone.robots; robots.count <= explanation.robots.count;
       ++robots.count) {
    TestCase test = first_test(routes_alone, robots, may_show);
    if (!test.code.empty()) return test;
  }
  return {};
}

}  // namespace keypad
