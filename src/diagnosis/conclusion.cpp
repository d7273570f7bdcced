#include "diagnosis/conclusion.hpp"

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
bool gives_away(Code code, const Integer& figure, Observations observations) {
  return observations.size() < many_observations &&
         std::ranges::any_of(
             observations,
             [&](const Observation& each) {
               return contains(each.puzzle.codes(), code) || figure == each.right_total();
             });
}

/// The codes of real inputs first, and among them, those with the fewest keys to type.
const std::vector<Code>& test_codes() {
  static const std::vector<Code> simplest_first = [] {
    std::vector<Code> codes = filtered(all_puzzle_codes(), &Code::word_value);
    std::ranges::stable_sort(codes, {}, [](Code code) {
      return std::pair(!is_puzzle_shaped(code), Prices::from_table({}).presses_in_a_word(code));
    });
    return codes;
  }();
  return simplest_first;
}

TestCase first_test(const Explanation& explanation, Observations observations) {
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
    if (test.right != test.wrong && !gives_away(code, test.right, observations)) return test;
  }
  return {};
}

/// The simplest code on which it shows. Routes are tested alone, with few robots.
TestCase smallest_test(const Explanation& explanation, Observations observations) {
  if (explanation.routes.empty())
    return explanation.example ? TestCase{} : first_test(explanation, observations);
  for (Robots robots = std::min(part_1, explanation.robots);
       robots <= std::max(explanation.robots, part_2); ++robots.count) {
    TestCase test = first_test(Explanation(robots, {{0, explanation.routes}}), observations);
    if (!test.code.empty()) return test;
  }
  return {};
}

/// Explanations that each blame another single move leave the user to find out which it is.
std::vector<Diagnosis::Candidate> separate(const std::vector<Move>& moves, Robots robots,
                                           Observations observations) {
  std::vector<Diagnosis::Candidate> candidates;
  for (const Move move : moves) {
    const Code* const test = first_that(test_codes(), [&](Code code) {
      const auto is_as_wanted = [&](Move other) { return makes(code, other) == (other == move); };
      return std::ranges::all_of(moves, is_as_wanted) &&
             !gives_away(code, presses(code, robots), observations);
    });
    if (test != nullptr) candidates.push_back({move, test->keys(), presses(*test, robots)});
  }
  return candidates;
}

/// The codes that would alone account for the error in one total.
std::vector<Code> codes_at_fault(const Observation& only, const std::vector<Explanation>& found) {
  // With 2 robots, no route for one move is out by more presses than this.
  constexpr int few_presses = 24;
  const Integer error = only.total - only.right_total();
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

Diagnosis conclude(Observations observations, Robots meant, std::vector<Explanation> found) {
  using Direction = Diagnosis::Direction;
  Diagnosis diagnosis;
  diagnosis.robots = meant;
  for (const Observation& each : observations) {
    if (diagnosis.direction == Direction::right)
      diagnosis.direction = direction_of(each.total, each.right_total());
    if (each.puzzle.codes().empty()) diagnosis.tried_single_codes = false;
  }
  if (observations.size() == 1 && diagnosis.direction != Direction::right) {
    for (const Code code : codes_at_fault(observations[0], found))
      diagnosis.codes.push_back({code.keys(), diagnosis.direction});
  }

  const Observation published{Puzzle::example(), total(Puzzle::example().tally, part_1), part_1};
  std::vector<Move> moves;
  for (Explanation& each : found) {
    each.passes_example = each.gives({&published, 1});
    each.test = smallest_test(each, observations);
    if (each.is_one_door_entry()) moves.push_back(each.routes[0].move);
    const bool is_only_a_kind =
        !each.kind.empty() && each.mistakes.size() == 1 && each.routes.empty();
    (is_only_a_kind ? diagnosis.others : diagnosis.explanations).push_back(std::move(each));
  }
  const bool is_all_chance =
      std::ranges::all_of(diagnosis.explanations, &Explanation::may_be_chance);
  if (moves.size() > 1 || is_all_chance)
    diagnosis.candidates = separate(moves, meant, observations);
  if (is_all_chance) diagnosis.explanations.clear();
  return diagnosis;
}

}  // namespace keypad
