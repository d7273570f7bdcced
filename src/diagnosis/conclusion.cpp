#include "diagnosis/conclusion.hpp"

#include <set>

namespace keypad {
namespace {

/// A door route that a search would take, given the solver's own directional costs.
bool follows(const Replacement& route, const Level<Integer>& level) {
  if (!route.is_on_the_door() || is_typo(route) || route.crosses_gap()) return false;
  const Integer cost = cost_of(route.typed, level);
  return cost < cost_of(route.best(), level) &&
         (!zigzags(route.typed) || cost == cost_of(searched_routes.numeric[route.move], level));
}

/// The user's right total and presses are theirs to find. Many observations are no one's input.
struct Secrets {
  std::set<Integer> totals;
  std::set<std::string> codes;

  bool allow(Code code, const Integer& figure) const {
    return !totals.contains(figure) && !codes.contains(code.keys());
  }
};

Secrets secrets_in(Observations observations, Robots robots) {
  Secrets secrets;
  for (const Observation& each : observations) {
    if (observations.size() >= many_observations) break;
    secrets.totals.insert(total(each.puzzle.tally, robots));
    for (const Code code : each.puzzle.codes()) secrets.codes.insert(code.keys());
  }
  return secrets;
}

/// The codes of real inputs first, and among them, those with the fewest keys to type.
std::vector<Code> simplest_first() {
  std::vector<Code> codes = all_puzzle_codes();
  std::ranges::stable_sort(codes, {}, [](Code code) {
    return std::pair(!is_puzzle_shaped(code),
                     Prices::from_table({}).presses_in_a_word(code).value_or(0));
  });
  std::erase(codes, Code::of_puzzle(0));
  return codes;
}

const std::vector<Code>& test_codes() {
  static const std::vector<Code> codes = simplest_first();
  return codes;
}

TestCase first_test(const Explanation& explanation, const Secrets& secrets) {
  const ExplainedSolver mistaken(explanation);
  const Prices prices = Prices::from_level(level_at(explanation.meant));
  const bool is_total = !explanation.kind.empty() && explanation.kind != directional_kind;
  for (const Code code : test_codes()) {
    TestCase test{code.keys(), explanation.meant,
                  prices.presses(code) * (is_total ? code.value() : 1),
                  mistaken.total(Puzzle::of(code)) / (is_total ? 1 : code.value()), is_total};
    if (const std::optional<unsigned> bits = explanation.wrap_bits) {
      test.wrong %= Integer(1) << *bits;
      if ((test.wrong >> (*bits - 1)) != 0) continue;  // signed and unsigned types would differ
    }
    if (test.right != test.wrong && secrets.allow(code, test.right)) return test;
  }
  return {};
}

/// The simplest code on which it shows. Routes are tested alone, with few robots.
TestCase smallest_test(const Explanation& explanation, const Secrets& secrets) {
  if (explanation.routes.empty())
    return explanation.example ? TestCase{} : first_test(explanation, secrets);
  for (Robots robots{std::min(part_1.count, explanation.robots.count)};
       robots.count <= std::max(explanation.robots.count, part_2.count); ++robots.count) {
    TestCase test = first_test(Explanation(robots, {{0, explanation.routes}}), secrets);
    if (!test.code.empty()) return test;
  }
  return {};
}

/// Explanations that each blame another single move leave the user to find out which it is.
std::vector<Diagnosis::Candidate> separate(const std::vector<Move>& moves, Robots robots,
                                           const Secrets& secrets) {
  std::vector<Diagnosis::Candidate> candidates;
  for (const Move move : moves) {
    const Code* const test = first_that(test_codes(), [&](Code code) {
      const auto is_as_wanted = [&](Move other) { return makes(code, other) == (other == move); };
      return std::ranges::all_of(moves, is_as_wanted) && secrets.allow(code, presses(code, robots));
    });
    if (test != nullptr) candidates.push_back({move, test->keys(), presses(*test, robots)});
  }
  return candidates;
}

/// The codes that would alone account for the error in one total.
std::vector<Code> codes_at_fault(const Observation& only, Robots robots,
                                 const std::vector<Explanation>& found) {
  // With 2 robots, no route for one move is out by more presses than this.
  constexpr int few_presses = 24;
  const Integer error = only.total - total(only.puzzle.tally, robots);
  std::vector<Code> codes = only.puzzle.codes();
  if (codes.size() == 1) return codes;
  std::vector<Code> dividing = filtered(codes, [&](Code code) {
    return code.value() != 0 && error % code.value() == 0 &&
           abs(error) <= code.value() * few_presses;
  });
  if (!dividing.empty() || found.empty() || !found[0].is_one_door_entry()) return dividing;
  return filtered(codes, [&](Code code) { return makes(code, found[0].routes[0].move); });
}

}  // namespace

Explanation tidied(const Explanation& explanation, Observations observations,
                   const Replacements& known) {
  std::vector<Mistake> mistakes =
      filtered(explanation.mistakes, std::not_fn(&Mistake::is_only_routes));
  Replacements routes = explanation.routes;
  std::ranges::sort(routes, {}, [](const Replacement& route) {
    return std::pair(route.is_on_the_door(), route.pad->index_of(route.move));
  });
  const Explanation rest(explanation.meant, mistakes);
  const auto would_do = [&](const Replacement& other) {
    return rest.with({0, routes}).with({0, {other}}).gives(observations);
  };
  for (std::size_t i = routes.size(); i-- > 0;) {
    if (!would_do({routes[i].pad, routes[i].move, routes[i].best()})) continue;
    const bool is_directional = routes[i].pad == &directional_pad;
    routes.erase(routes.begin() + static_cast<std::ptrdiff_t>(i));
    if (is_directional) i = routes.size();  // a route may have mattered only through that one
  }

  for (Replacement& route : routes) {
    const auto is_twin = [&](const Mistake& entry) {
      return entry.routes[0].typed != route.typed && would_do(entry.routes[0]);
    };
    const auto stands_for_it = [&](const Replacement& other) {
      return other.is_for(route) && would_do(other);
    };
    if (const Replacement* const read = first_that(known, stands_for_it)) {
      route = *read;
    } else if (is_typo(route) || zigzags(route.typed)) {
      route.has_twin = std::ranges::any_of(wrong_entries(*route.pad, {route.move}), is_twin);
    }
  }
  const Level<Integer> level = ExplainedSolver({explanation.robots, routes}).level;
  for (Replacement& route : routes) {
    route.follows = follows(route, level);
    mistakes.push_back(wrong_route(route));
  }
  Explanation tidy(explanation.meant, mistakes);
  tidy.rarity = explanation.rarity;
  tidy.may_be_chance = explanation.may_be_chance;
  return tidy;
}

Explanation as_seen(const Replacements& faults, Robots meant) {
  Explanation seen(meant, mapped(faults, wrong_route));
  seen.kind = seen_kind;
  seen.rarity = -1;
  return seen;
}

Diagnosis::Direction error_in(const Observation& observation) {
  return direction_of(observation.total,
                      total(observation.puzzle.tally, observation.robots.value_or(part_1)));
}

Diagnosis conclude(Observations observations, Robots meant, std::vector<Explanation> found) {
  using Direction = Diagnosis::Direction;
  Diagnosis diagnosis;
  diagnosis.robots = meant;
  for (const Observation& each : observations) {
    if (diagnosis.direction == Direction::right) diagnosis.direction = error_in(each);
    if (each.puzzle.codes().empty()) diagnosis.tried_single_codes = false;
  }
  if (observations.size() == 1 && diagnosis.direction != Direction::right) {
    for (const Code code : codes_at_fault(observations[0], meant, found))
      diagnosis.codes.push_back({code.keys(), diagnosis.direction});
  }

  const Observation published{Puzzle::example(), total(Puzzle::example().tally, part_1), part_1};
  const Secrets secrets = secrets_in(observations, meant);
  std::vector<Move> moves;
  for (Explanation& each : found) {
    each.passes_example = each.gives({&published, 1});
    each.test = smallest_test(each, secrets);
    if (each.is_one_door_entry()) moves.push_back(each.routes[0].move);
    const bool is_only_a_kind =
        !each.kind.empty() && each.mistakes.size() == 1 && each.routes.empty();
    (is_only_a_kind ? diagnosis.others : diagnosis.explanations).push_back(std::move(each));
  }
  const bool is_all_chance =
      std::ranges::all_of(diagnosis.explanations, &Explanation::may_be_chance);
  if (moves.size() > 1 || is_all_chance) diagnosis.candidates = separate(moves, meant, secrets);
  if (is_all_chance) diagnosis.explanations.clear();
  return diagnosis;
}

}  // namespace keypad
