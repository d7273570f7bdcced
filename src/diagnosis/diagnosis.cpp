#include "keypad/diagnosis.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "diagnosis/other_mistakes.hpp"
#include "diagnosis/slips.hpp"
#include "diagnosis/suspects.hpp"
#include "keypad/read.hpp"
#include "keypad/solve.hpp"

namespace keypad {
namespace {

constexpr std::size_t most_explanations = 3;

Prices mistaken_prices(const std::vector<Replacement>& replacements, Robots robots) {
  return Prices::of_routes(routes_with(replacements), robots);
}

bool gives(const Integer& total, const Integer& answer, std::optional<unsigned> wrap_bits) {
  if (!wrap_bits) return total == answer;
  const auto agree_in = [&](unsigned bits) {
    return mpz_congruent_2exp_p(total.get_mpz_t(), answer.get_mpz_t(), bits) != 0;
  };
  const bool overflows = (total >> (*wrap_bits - 1)) != 0 && answer < total;
  return overflows && agree_in(*wrap_bits) && (*wrap_bits == 64 || !agree_in(64));
}

/// Checks a suspect exactly, and drops the replacements that do not change its total.
bool confirm(Explanation& suspect, const Tally& tally, const Integer& answer) {
  const Integer total = mistaken_prices(suspect.routes, suspect.robots).total(tally);
  if (!gives(total, answer, suspect.wrap_bits)) return false;
  for (std::size_t i = suspect.routes.size(); i-- > 0;) {
    std::vector<Replacement> fewer = suspect.routes;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    if (mistaken_prices(fewer, suspect.robots).total(tally) != total) continue;
    suspect.routes = std::move(fewer);
    i = suspect.routes.size();  // a route may have mattered only through the one just dropped
  }
  std::ranges::sort(suspect.routes, {}, [](const Replacement& route) {
    return std::pair(route.pad == &numeric_pad, route.pad->index_of(route.move));
  });
  return true;
}

/// Whether `longer` says all that `known` does, and so adds nothing to it.
bool repeats(const Explanation& longer, const Explanation& known) {
  return longer.robots == known.robots && longer.example == known.example &&
         std::ranges::all_of(known.routes, [&](const Replacement& route) {
           return std::ranges::find(longer.routes, route) != longer.routes.end();
         });
}

/// What the mistaken solver makes of a code that takes `presses` by its routes.
Integer reported_presses(const Explanation& explanation, const Integer& presses) {
  // Mistaken routes make a smaller case than anything else does, so they are shown alone.
  if (!explanation.routes.empty()) return presses;
  if (explanation.example) return 0;  // it never reads the code
  return explanation.wrap_bits ? presses % (Integer(1) << *explanation.wrap_bits) : presses;
}

/// The first code, at the fewest robots, on which the mistake shows. It never gives `secret` away.
TestCase smallest_case(const Explanation& explanation, Robots meant, const Integer& secret) {
  // A wrong count is usually one constant, so only the meant count is sure to show it.
  const bool count_alone =
      explanation.routes.empty() && !explanation.wrap_bits && explanation.robots != meant;
  for (Robots robots = count_alone ? meant : Robots{}; robots.count <= limits::diagnosed_robots;
       ++robots.count) {
    const Prices mistaken =
        mistaken_prices(explanation.routes, count_alone ? explanation.robots : robots);
    const Prices correct = mistaken_prices({}, robots);
    for (Word value = 1; value < Code::puzzle_codes; ++value) {
      const Code code = Code::of_puzzle(value);
      TestCase test{code.keys(), robots, correct.presses(code),
                    reported_presses(explanation, mistaken.presses(code))};
      if (test.right != test.wrong && test.right != secret) return test;
    }
  }
  return {};
}

std::vector<Explanation> explain(const Tally& tally, const Integer& answer, Robots meant) {
  const Tally example = read_tally(example_codes);
  std::vector<Explanation> found;
  for (Explanation& suspect : find_suspects(tally, answer, meant)) {
    const auto adds_nothing = [&] {
      return std::ranges::any_of(found, [&](const auto& known) { return repeats(suspect, known); });
    };
    if (adds_nothing() || !confirm(suspect, suspect.example ? example : tally, answer) ||
        adds_nothing()) {
      continue;
    }
    suspect.passes_example =
        mistaken_prices(suspect.routes, part_1).total(example) == total(example, part_1);
    suspect.test = smallest_case(suspect, meant, total(tally, meant));
    found.push_back(std::move(suspect));
    if (found.size() == most_explanations) break;
  }
  return found;
}

}  // namespace

Robots likely_robots(const Tally& tally, const Integer& answer) {
  // Only wrap-around leaves a negative number, and only part 2 is large enough for that.
  const bool is_nearer_part_1 = answer * answer <= total(tally, part_1) * total(tally, part_2);
  return answer >= 0 && is_nearer_part_1 ? part_1 : part_2;
}

Diagnosis diagnose(const Puzzle& puzzle, const Integer& answer, Robots robots) {
  Diagnosis diagnosis;
  diagnosis.robots = BigRobots::of(robots).at_most(limits::diagnosed_robots, "a diagnosis");
  const Integer right = total(puzzle.tally, robots);
  if (answer == right) return diagnosis;

  diagnosis.direction = answer > right ? Diagnosis::Direction::high : Diagnosis::Direction::low;
  diagnosis.explanations = explain(puzzle.tally, answer, robots);
  diagnosis.others = find_other_mistakes(puzzle, answer, robots);
  // A slip at one level cannot double or halve a total.
  if (!diagnosis.is_explained() && answer < 2 * right && right < 2 * answer) {
    diagnosis.others = find_one_level_slips(puzzle, answer, robots);
  }
  return diagnosis;
}

}  // namespace keypad
