// With many observations, costs that no line-up holds can be solved for.
#include <map>
#include <set>

#include "core/equations.hpp"
#include "diagnosis/lineup.hpp"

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
  lineup.door = Mixtures(habits(numeric_pad, all.moves));
  std::map<Suspect, int> votes;
  for (const Observation& voter : observations.last(std::min(observations.size(), most_voters))) {
    const Fingerprint print({&voter, 1}, right);
    lineup.for_each(print, lead_rarity, [&](Suspect suspect, Word total) {
      if (total == print.total) ++votes[suspect];
    });
  }

  std::map<std::pair<int, Suspect>, Word> ranking;  // the votes are negated, so the first is best
  lineup.for_each(all, lead_rarity, [&](Suspect suspect, Word total) {
    if (votes.contains(suspect)) ranking[{-votes[suspect], suspect}] = total;
  });
  std::set<Word> behaviours;
  std::vector<Explanation> leads;
  for (const auto& [standing, total] : ranking) {
    if (leads.size() < most_leads && behaviours.insert(total).second)
      leads.push_back(lineup.describe(standing.second, right));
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

/// Equations for how far out the costs of some door moves are, if that can make up the difference.
std::optional<Equations> errors_in(const Explanation& lead, Observations observations,
                                   bool (*may_be_wrong)(Move)) {
  Equations equations;
  const ExplainedSolver solver(lead);
  for (const Observation& each : observations) {
    Equations::Weights weights(numeric_pad.move_count());
    for (const auto& [move, weight] : lead.sum(each.puzzle).weights) {
      if (may_be_wrong(move)) weights[numeric_pad.index_of(move)] += weight;
    }
    if (!equations.add(weights, each.total - solver.total(each.puzzle))) return std::nullopt;
  }
  return equations;
}

/// Finds the fewest door moves that would, if they were wrong too.
std::optional<Explanation> with_faulty_moves(Explanation lead, Observations observations) {
  std::optional<Equations> equations = errors_in(lead, observations, [](Move) { return true; });
  if (!equations) return std::nullopt;
  const Equations::Solution faults = equations->sparsest_solution();
  if (2 * faults.size() > equations->rank()) return std::nullopt;

  const Level<Integer> level = ExplainedSolver(lead).level;
  const Routes<Route> routes = routes_with(lead.routes);
  for (const auto& [index, extra] : faults) {
    const Move move = numeric_pad.moves()[index];
    lead = with_cost(lead, move, cost_of(routes.numeric[move], level) + extra, level);
  }
  return lead.miscounts.size() <= most_miscounts ? std::optional(lead) : std::nullopt;
}

/// Says which unknown costs a door move is made of, by adding its weight to theirs.
using Makeup = std::function<void(Move, const Integer& weight, Equations::Weights&)>;

/// The directional pad sees a door route only as its first arrow, its last, and some repeats. So
/// whatever is wrong there, a total is linear in the costs of 12 shapes, a stay and a repeat.
Makeup by_shapes(unsigned swapped_diagonals) {
  return [=](Move move, const Integer& weight, Equations::Weights& weights) {
    constexpr std::size_t stay = 16;
    constexpr std::size_t repeat = 17;
    const Route best = ordered_routes.numeric[move];
    const Route other = swapped_route(numeric_pad, move);
    const unsigned diagonal =
        (includes(best.keys(), '<') ? 1U : 0U) + (includes(best.keys(), '^') ? 2U : 0U);
    const bool swaps =
        (swapped_diagonals >> diagonal & 1U) != 0 && !crosses_gap(numeric_pad, move, other);
    const std::string_view arrows = (swaps ? other : best).arrows();
    if (arrows.empty()) {
      weights[stay] += weight;
      return;
    }
    weights[4 * best_arrow_order.find(arrows.front()) + best_arrow_order.find(arrows.back())] +=
        weight;
    weights[repeat] +=
        weight * to_integer(arrows.size() - (arrows.front() == arrows.back() ? 1 : 2));
  };
}

/// A search that takes zigzags too still costs the same for moves that have the same legal routes.
void by_legal_routes(Move move, const Integer& weight, Equations::Weights& weights) {
  const Move* const first_alike = first_that(numeric_pad.moves(), [&](Move other) {
    return std::ranges::equal(searched_routes.numeric[move], searched_routes.numeric[other]);
  });
  weights[numeric_pad.index_of(*first_alike)] += weight;
}

/// A solver that gets the arms' start wrong has costs of its own for each code's first move.
void first_moves_apart(Move move, const Integer& weight, Equations::Weights& weights) {
  if (move.from != Key::activate) return by_legal_routes(move, weight, weights);
  weights[weights.size() - 1 - numeric_pad.index_of({numeric_pad.keys()[0], move.to})] += weight;
}

/// How `base` would sum with costs of that makeup; or nothing, if the figures do not bear it out.
SumOf fit_costs(const Explanation& base, const Makeup& makeup, Observations observations) {
  const auto weights_of = [=](const Sum& sum) {
    Equations::Weights weights(numeric_pad.move_count() + numeric_pad.keys().size());
    for (const auto& [move, weight] : sum.weights) makeup(move, weight, weights);
    return weights;
  };
  const ExplainedSolver solver(base);
  Equations equations;
  std::set<Integer> totals;
  std::size_t foreseen = 0;
  for (const Observation& each : observations) {
    const Sum sum = base.sum(each.puzzle);
    const std::size_t rank = equations.rank();
    if (!equations.add(weights_of(sum), each.total - sum.rest)) return {};
    const bool is_new =
        totals.insert(each.total).second;  // a run that is repeated bears out nothing
    if (is_new && rank == equations.rank() && !solver.gives(each)) ++foreseen;
  }
  if (foreseen < fewest_foreseen) return {};
  return [=](const Puzzle& puzzle) {
    const Sum sum = base.sum(puzzle);
    const std::optional<Integer> fixed = equations.value_of(weights_of(sum));
    return fixed ? Sum{{}, sum.rest + *fixed} : sum;
  };
}

/// Tries each order that a search on the door's pad could take for the diagonals, and then any.
std::optional<Explanation> with_directional_fault(const Explanation& base,
                                                  Observations observations) {
  SumOf sum;
  for (unsigned policy = 0; policy < 16 && !sum; ++policy)
    sum = fit_costs(base, by_shapes(policy), observations);
  // The door's habits fit the looser makeups as well, so any account of them comes first.
  const Rarity rarity = sum ? rarest + 1 : 1000;
  if (!sum) sum = fit_costs(base, by_legal_routes, observations);
  const auto starts_a_code = [](Move move) { return move.from == Key::activate; };
  if (!sum && !errors_in(base, observations, starts_a_code))
    sum = fit_costs(base, first_moves_apart, observations);
  if (!sum) return std::nullopt;
  return base.with(wrong_sum(
      rarity, directional_kind,
      "miscounts what it takes to type a route, and does so alike for all the door's moves. The "
      "fault is on the directional pad: look at its entries, and at the recursion over them.",
      sum));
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
  append(leads, leads_from_lineup(observations, right));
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
