// With many observations, costs that no line-up holds can be solved for.
#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "diagnosis/equations.hpp"
#include "diagnosis/lineup.hpp"
#include "diagnosis/mistakes.hpp"
#include "diagnosis/search.hpp"

namespace keypad {
namespace {

// Three faulty moves spoil about half the runs, and a dozen spoil nine in ten.
constexpr std::size_t most_voters = 32;
constexpr std::size_t most_leads = 6;
constexpr Rarity lead_rarity = 20;  // leaves out counts that are far off

/// More costs than this that no route has are a sign of some other fault, and not of so many typos.
constexpr std::size_t most_miscounts = 3;

/// So many wrong totals must bear out what the others fix.
constexpr std::size_t fewest_foreseen = 4;

/// The habits and counts that give the most observations, and no two that behave alike.
std::vector<Explanation> leads_from_lineup(Observations observations, const Explanation& right) {
  const Fingerprint all(observations, right);
  Lineup lineup(right.meant);
  lineup.set_door_mistakes(habits(numeric_pad, all.moves()));
  std::map<Lineup::Suspect, int> votes;
  for (const Observation& voter : observations.last(std::min(observations.size(), most_voters))) {
    const Fingerprint print({&voter, 1}, right);
    lineup.for_each(print, lead_rarity, [&](const Lineup::Suspect& suspect, Word total) {
      if (total == print.total) ++votes[suspect];
    });
  }

  using Standing = std::pair<int, Lineup::Suspect>;  // the votes are negated, so the least is best
  std::unordered_map<Word, Standing> by_behaviour;
  lineup.for_each(all, lead_rarity, [&](const Lineup::Suspect& suspect, Word total) {
    const auto voted = votes.find(suspect);
    if (voted == votes.end()) return;
    const Standing standing{-voted->second, suspect};
    Standing& best = by_behaviour.try_emplace(total, standing).first->second;
    best = std::min(best, standing);
  });
  std::map<Standing, Word> ranking;
  for (const auto& [total, standing] : by_behaviour) ranking[standing] = total;

  std::vector<Explanation> leads;
  for (const auto& entry : ranking) {
    if (leads.size() < most_leads) leads.push_back(lineup.describe(entry.first.second, right));
  }
  return leads;
}

/// Gives a move the likeliest route that has that cost, or else just the cost.
Explanation with_cost(const Explanation& lead, Move move, const Integer& cost,
                      const Level<Integer>& level) {
  std::vector<Mistake> entries = wrong_entries(numeric_pad, {move});
  const Mistake exception_to_a_habit{6, {{&numeric_pad, move, ordered_routes.numeric[move]}}};
  entries.insert(entries.begin(), exception_to_a_habit);
  std::erase_if(entries, [&](const Mistake& entry) {
    return !are_congruent(cost_of(entry.routes[0].typed, level), cost);
  });
  const Integer extra = cost - cost_of(ordered_routes.numeric[move], level);
  if (entries.empty()) return lead.with(exception_to_a_habit).with(miscount({move, extra}));
  return lead.with(are_congruent(extra, 0)
                       ? entries[0]
                       : *std::ranges::min_element(entries, {}, &Mistake::rarity));
}

/// Finds the fewest door moves whose costs, if they were wrong too, would make up the difference.
std::optional<Explanation> with_faulty_moves(Explanation lead, Observations observations) {
  Equations equations;
  const ExplainedSolver solver(lead);
  for (const Observation& each : observations) {
    Equations::Weights weights(numeric_pad.move_count());
    for (const auto& [move, weight] : lead.sum(each.puzzle).weights)
      weights[numeric_pad.index_of(move)] += weight;
    if (!equations.add(weights, each.total - solver.total(each.puzzle))) return std::nullopt;
  }
  const auto faults = equations.sparsest_solution();
  if (2 * faults.size() > equations.rank()) return std::nullopt;

  const Routes<Route> routes = routes_with(lead.routes);
  const Level<Integer> level = level_with(lead.routes, lead.robots);
  for (const auto& [index, extra] : faults) {
    const Move move = numeric_pad.move_at(index);
    lead = with_cost(lead, move, cost_of(routes.numeric[move], level) + extra, level);
  }
  return lead.miscounts.size() <= most_miscounts ? std::optional(lead) : std::nullopt;
}

/// The directional pad sees a door route only as its first arrow, its last, and some repeats. So
/// whatever is wrong there, a total is linear in the costs of 12 shapes, a stay and a repeat.
Equations::Weights weights_of_shapes(const Sum& sum, unsigned swapped_diagonals) {
  constexpr std::size_t stay = 16;
  constexpr std::size_t repeat = 17;
  Equations::Weights weights(repeat + 1);
  for (const auto& [move, weight] : sum.weights) {
    const std::string_view arrows = ordered_routes.numeric[move].arrows();
    if (arrows.empty()) {
      weights[stay] += weight;
      continue;
    }
    std::size_t first = best_arrow_order.find(arrows.front());
    std::size_t last = best_arrow_order.find(arrows.back());
    const unsigned diagonal = (arrows.find('<') == std::string_view::npos ? 0U : 1U) +
                              (arrows.find('^') == std::string_view::npos ? 0U : 2U);
    if ((swapped_diagonals >> diagonal & 1U) != 0 &&
        !crosses_gap(numeric_pad, move, swapped_route(numeric_pad, move)))
      std::swap(first, last);
    weights[4 * first + last] += weight;
    weights[repeat] += weight * to_integer(arrows.size() - (first == last ? 1 : 2));
  }
  return weights;
}

/// A search that takes zigzags too still costs the same for moves that have the same legal routes.
Equations::Weights weights_of_alike_moves(const Sum& sum) {
  const auto has_same_routes = [](Move a, Move b) {
    return std::ranges::equal(searched_routes.numeric[a], searched_routes.numeric[b]);
  };
  Equations::Weights weights(numeric_pad.move_count());
  for (const auto& [move, weight] : sum.weights) {
    std::size_t first = 0;
    while (!has_same_routes(numeric_pad.move_at(first), move)) ++first;
    weights[first] += weight;
  }
  return weights;
}

/// Tries each order that a search on the door's pad could take for the diagonals, and then any.
std::optional<Explanation> with_directional_fault(const Explanation& base,
                                                  Observations observations) {
  constexpr unsigned any_policy = 16;
  const ExplainedSolver solver(base);
  std::vector<Sum> sums;
  for (const Observation& each : observations) sums.push_back(base.sum(each.puzzle));
  for (unsigned policy = 0; policy <= any_policy; ++policy) {
    const auto weights_of = [=](const Sum& sum) {
      return policy == any_policy ? weights_of_alike_moves(sum) : weights_of_shapes(sum, policy);
    };
    Equations equations;
    std::set<Integer> foreseen;
    const auto is_met = [&](std::size_t i) {
      const std::size_t rank = equations.rank();
      if (!equations.add(weights_of(sums[i]), observations[i].total - sums[i].rest)) return false;
      if (rank == equations.rank() && !solver.gives(observations[i]))
        foreseen.insert(observations[i].total);
      return true;
    };
    std::size_t met = 0;
    while (met < sums.size() && is_met(met)) ++met;
    if (met < sums.size() || foreseen.size() < fewest_foreseen) continue;
    // The door's habits fit the last as well, so any account of them comes before it.
    return base.with(wrong_sum(
        policy == any_policy ? 1000 : rarest + 1, directional_kind,
        "miscounts what it takes to type a route, and does so alike for all the door's moves. The "
        "fault is on the directional pad: look at its entries, and at the recursion over them.",
        [=](const Puzzle& puzzle) {
          const Sum sum = base.sum(puzzle);
          const std::optional<Integer> fixed = equations.value_of(weights_of(sum));
          return fixed ? Sum{{}, sum.rest + *fixed} : sum;
        }));
  }
  return std::nullopt;
}

}  // namespace

std::vector<Explanation> fit(Observations observations, Robots meant,
                             std::vector<Explanation> leads) {
  std::vector<Explanation> found;
  const auto keep = [&](const std::optional<Explanation>& explanation) {
    if (explanation && explanation->gives(observations)) found.push_back(*explanation);
  };
  const Explanation right(meant);
  keep(with_directional_fault(right, observations));
  std::ranges::move(leads_from_lineup(observations, right), std::back_inserter(leads));
  leads.push_back(right);
  for (const Mistake& mistake : wrong_sums(observations, meant)) {
    const Explanation base = right.with(mistake);
    if (base.sum(observations.front().puzzle).weights.empty()) continue;
    keep(with_directional_fault(base, observations));
    const ExplainedSolver solver(base);
    const ExplainedSolver plain(right);
    const auto speaks_for_it = [&](const Observation& each) {
      return solver.gives(each) && !plain.gives(each);
    };
    if (std::ranges::any_of(observations, speaks_for_it)) leads.push_back(base);
  }
  for (const Explanation& lead : leads) keep(with_faulty_moves(lead, observations));
  return found;
}

}  // namespace keypad
