// With many observations, costs that no line-up holds can be solved for.
#include <bitset>
#include <map>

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

/// The unknown errors that a door move's cost holds, by number. It may hold one several times.
using Makeup = std::function<std::vector<std::size_t>(Move)>;

std::vector<std::size_t> its_own(Move move) { return {numeric_pad.index_of(move)}; }

std::vector<std::size_t> first_moves_alone(Move move) {
  return move.from == Key::activate ? its_own(move) : std::vector<std::size_t>();
}

/// The directional pad sees a door route only as its first arrow, its last, and some repeats. So
/// whatever is wrong there, a total is linear in the costs of 12 shapes, a stay and a repeat.
std::vector<std::size_t> shape_of(Route route) {
  constexpr std::size_t stay = 16;
  constexpr std::size_t repeat = 17;
  const std::string_view arrows = route.arrows();
  if (arrows.empty()) return {stay};
  const std::size_t first = best_arrow_order.find(arrows.front());
  const std::size_t last = best_arrow_order.find(arrows.back());
  std::vector<std::size_t> parts(arrows.size() - (first == last ? 1 : 2), repeat);
  parts.push_back(4 * first + last);
  return parts;
}

/// A search that takes zigzags too still costs the same for moves that have the same legal routes.
std::vector<std::size_t> by_legal_routes(Move move) {
  return its_own(*first_that(numeric_pad.moves(), [&](Move other) {
    return std::ranges::equal(searched_routes.numeric[move], searched_routes.numeric[other]);
  }));
}

/// A solver that also gets the arms' start wrong has errors of its own on each code's first move.
std::vector<std::size_t> first_moves_apart(Move move) {
  if (move.from != Key::activate) return by_legal_routes(move);
  return {numeric_pad.move_count() + numeric_pad.index_of(move) % numeric_pad.keys().size()};
}

/// What the observations say of the errors in a lead's door costs.
struct Errors {
  Errors(const Explanation& of, Makeup made_of, Observations observations)
      : lead(of), solver(of), makeup(std::move(made_of)) {
    std::set<Integer> totals;  // a run that is repeated bears out nothing
    are_consistent = std::ranges::all_of(observations, [&](const Observation& each) {
      const std::size_t rank = equations.rank();
      const Integer error = each.total - solver.total(each.puzzle);
      const bool agrees = equations.add(weights_of(each.puzzle), error);
      if (totals.insert(each.total).second && rank == equations.rank() && error != 0) ++foreseen;
      return agrees;
    });
  }

  Equations::Weights weights_of(const Puzzle& puzzle) const {
    Equations::Weights weights(numeric_pad.move_count() + numeric_pad.keys().size());
    for (const auto& [move, weight] : lead.sum(puzzle).weights) {
      for (const std::size_t unknown : makeup(move)) weights[unknown] += weight;
    }
    return weights;
  }

  /// Nothing unless the observations fix it.
  std::optional<Integer> total_for(const Puzzle& puzzle) const {
    return equations.value_of(weights_of(puzzle)).transform([&](const Integer& error) {
      return Integer(solver.total(puzzle) + error);
    });
  }

  Model lead;
  ExplainedSolver solver;
  Makeup makeup;
  Equations equations;
  bool are_consistent;
  std::size_t foreseen = 0;  // the wrong totals that earlier ones had fixed
};

/// Finds the fewest door moves whose costs, if they were wrong too, would make up the difference.
std::optional<Explanation> with_faulty_moves(Explanation lead, Observations observations) {
  Errors errors(lead, its_own, observations);
  if (!errors.are_consistent) return std::nullopt;
  const Equations::Solution faults = errors.equations.sparsest_solution();
  if (2 * faults.size() > errors.equations.rank()) return std::nullopt;

  const Level<Integer>& level = errors.solver.level;
  const Routes<Route> routes = routes_with(lead.routes);
  for (const auto& [index, extra] : faults) {
    const Move move = numeric_pad.moves()[index];
    lead = with_cost(lead, move, cost_of(routes.numeric[move], level) + extra, level);
  }
  return lead.miscounts.size() <= most_miscounts ? std::optional(lead) : std::nullopt;
}

/// A fault in the door's routes of one shape fits too. It gives itself away by a wrong code whose
/// directional moves are all made by right ones. With few robots, errors cancel too often to tell.
bool clears_the_pad(const Errors& errors) {
  if (errors.lead.robots <= Robots{4}) return false;
  const Routes<Route> routes = routes_with(errors.lead.routes);
  using Moves = std::bitset<directional_pad.move_count()>;
  Moves sound;
  std::vector<Moves> of_wrong_codes;
  for (const Code code : filtered(all_puzzle_codes(), is_puzzle_shaped)) {
    Moves made;
    code.for_each_move([&](Move move) {
      for_each_move(routes.numeric[move].keys(),
                    [&](Move below) { made.set(directional_pad.index_of(below)); });
    });
    const Puzzle alone = Puzzle::of(code);
    const std::optional<Integer> fitted = errors.total_for(alone);
    if (!fitted) continue;
    if (fitted == total(alone.tally, errors.lead.robots)) {
      sound |= made;
    } else {
      of_wrong_codes.push_back(made);
    }
  }
  return std::ranges::any_of(of_wrong_codes, [&](Moves made) { return (made & ~sound).none(); });
}

std::optional<Mistake> directional_fault(Rarity rarity, const Errors& errors) {
  if (!errors.are_consistent || errors.foreseen < fewest_foreseen || clears_the_pad(errors))
    return std::nullopt;
  return wrong_sum(
      rarity, directional_kind,
      "miscounts what it takes to type a route, alike for all the door's moves that take it. That "
      "points to the directional pad: its entries, the recursion over them, or its depth. Totals "
      "cannot rule out a slip in how all the door's routes are made, such as a swapped arrow or a "
      "lost A.",
      [=](const Puzzle& puzzle) {
        const std::optional<Integer> fitted = errors.total_for(puzzle);
        return fitted ? Sum{{}, *fitted} : errors.lead.sum(puzzle);
      });
}

/// Tries each order that a search on the door's pad could take for the diagonals, and then any.
std::optional<Explanation> with_directional_fault(const Explanation& base, Observations all) {
  static const std::vector<Mistake> diagonals = habits(numeric_pad, numeric_pad.moves());
  std::optional<Mistake> fault;
  for (unsigned policy = 0; policy < 16 && !fault; ++policy) {
    Explanation search = base;
    for (unsigned i = 0; i < 4; ++i)
      search = (policy >> i & 1U) != 0 ? search.with(diagonals[i]) : search;
    const auto by_shape = [routes = routes_with(search.routes)](Move move) {
      return shape_of(routes.numeric[move]);
    };
    fault = directional_fault(rarest + 1, {search, by_shape, all});
  }
  // The door's habits fit the looser makeups as well, so any account of them comes first.
  constexpr Rarity last_resort = 1000;
  if (!fault) fault = directional_fault(last_resort, {base, by_legal_routes, all});
  if (!fault && !Errors(base, first_moves_alone, all).are_consistent)
    fault = directional_fault(last_resort, {base, first_moves_apart, all});
  return fault ? std::optional(base.with(*fault)) : std::nullopt;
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
  leads.append_range(leads_from_lineup(observations, right));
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
