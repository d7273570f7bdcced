// What an explanation would do elsewhere, found by running it.
#include <algorithm>

#include "diagnosis/search.hpp"
#include "keypad/solve.hpp"
#include "keypad/trials.hpp"

namespace keypad {
namespace {

/// The codes of real inputs first, and among them, those with the fewest keys to type.
std::vector<Code> simplest_first() {
  std::vector<std::tuple<bool, Word, Word>> ranks;
  const Prices prices = Prices::from_table(Robots{0});
  for (Word value = 1; value < Code::puzzle_codes; ++value) {
    const Code code = Code::of_puzzle(value);
    ranks.emplace_back(!is_puzzle_shaped(code), to_word(prices.presses(code)), value);
  }
  std::sort(ranks.begin(), ranks.end());
  std::vector<Code> codes;
  codes.reserve(ranks.size());
  for (const auto& rank : ranks) codes.push_back(Code::of_puzzle(std::get<2>(rank)));
  return codes;
}

TestCase first_test(const Explanation& explanation, const MayShow& may_show) {
  static const std::vector<Code> codes = simplest_first();
  const ExplainedSolver mistaken(explanation);
  const Prices prices = Prices::from_level(level_at(explanation.meant));
  const bool is_total = !explanation.kind.empty() && explanation.kind != directional_kind;
  for (const Code code : codes) {
    TestCase test{code.keys(), explanation.meant,
                  prices.presses(code) * (is_total ? code.value() : 1),
                  mistaken.total(Puzzle::of(code)) / (is_total ? 1 : code.value()), is_total};
    if (const std::optional<unsigned> bits = explanation.wrap_bits) {
      test.wrong %= Integer(1) << *bits;
      if ((test.wrong >> (*bits - 1)) != 0) continue;  // signed and unsigned types would differ
    }
    if (test.right != test.wrong && may_show(code, test.right)) return test;
  }
  return {};
}

}  // namespace

bool passes_example(const Explanation& explanation) {
  const Observation published{Puzzle::example(), total(Puzzle::example().tally, part_1), part_1};
  return explanation.gives({&published, 1});
}

TestCase smallest_test(const Explanation& explanation, const MayShow& may_show) {
  if (explanation.routes.empty())
    return explanation.example ? TestCase{} : first_test(explanation, may_show);
  for (Robots robots{std::min(part_1.count, explanation.robots.count)};
       robots.count <= std::max(explanation.robots.count, part_2.count); ++robots.count) {
    TestCase test = first_test(Explanation(robots, {{0, explanation.routes}}), may_show);
    if (!test.code.empty()) return test;
  }
  return {};
}

}  // namespace keypad
