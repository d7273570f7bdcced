#include "keypad/explanation.hpp"

#include <map>

#include "core/lists.hpp"

namespace keypad {

const Replacement* entry_for(const Replacement& route, const Replacements& routes) {
  return first_that(routes, [&](const Replacement& other) { return other.is_for(route); });
}

Routes<Route> routes_with(const Replacements& replacements) {
  Routes<Route> routes = ordered_routes;
  for (const Replacement& each : replacements)
    (each.is_on_the_door() ? routes.numeric[each.move] : routes.directional[each.move]) =
        each.typed;
  return routes;
}

Sum Model::sum(const Puzzle& puzzle) const {
  if (own_sum) return own_sum(puzzle);
  Sum plain;
  for (const Move move : numeric_pad.moves()) {
    Integer weight = (example ? Puzzle::example() : puzzle).tally.weight(move);
    if (weight != 0) plain.weights.emplace_back(move, std::move(weight));
  }
  return plain;
}

Explanation::Explanation(Robots robots_meant, std::vector<Mistake> all)
    : meant(robots_meant), mistakes(std::move(all)) {
  robots = meant;
  for (const Mistake& mistake : mistakes) {
    rarity += mistake.rarity;
    if (mistake.change) mistake.change(*this);
    for (const Replacement& route : mistake.routes) {
      std::erase_if(routes, [&](const Replacement& earlier) { return earlier.is_for(route); });
      if (route.typed != route.best()) routes.push_back(route);
    }
  }
}

Explanation Explanation::with(Mistake mistake) const {
  std::vector<Mistake> all = mistakes;
  all.push_back(std::move(mistake));
  return Explanation(meant, std::move(all));
}

bool Explanation::gives(Observations observations) const {
  std::map<Robots, ExplainedSolver> solvers;
  return std::ranges::all_of(observations, [&](const Observation& each) {
    const Robots count = each.robots.value_or(meant);
    if (!solvers.contains(count)) {
      const Model elsewhere{.robots = count, .routes = routes, .wrap_bits = wrap_bits};
      solvers.emplace(count, count == meant ? *this : elsewhere);
    }
    return solvers.at(count).gives(each);
  });
}

bool Explanation::is_one_door_entry() const {
  return routes.size() == 1 && routes[0].is_on_the_door() &&
         std::ranges::all_of(mistakes, &Mistake::is_only_routes);
}

ExplainedSolver::ExplainedSolver(Model model) : model_(std::move(model)) {
  const Routes<Route> routes = routes_with(model_.routes);
  const auto add_costs_at = [&](Robots robots) {
    CostEngine engine(routes, Integer(1));
    for (std::size_t i = 0; i < robots.count; ++i) engine.add_robot();
    for (const Move move : numeric_pad.moves()) door_costs[move] += engine.door_cost(move);
    level = engine.level();
  };
  if (model_.adds_part_1) add_costs_at(part_1);
  add_costs_at(model_.robots);
  for (const auto& [move, extra] : model_.miscounts) door_costs[move] += extra;
}

Integer ExplainedSolver::total(const Puzzle& puzzle) const {
  Sum sum = model_.sum(puzzle);
  for (const auto& [move, weight] : sum.weights) sum.rest += weight * door_costs[move];
  return sum.rest;
}

bool ExplainedSolver::gives(const Observation& observation) const {
  const Integer sum = total(observation.puzzle);
  if (!model_.wrap_bits || sum == observation.total) return sum == observation.total;
  // Costs may wrap before they are multiplied and summed in a wider type, so congruence is enough.
  const auto agree_in = [&](unsigned bits) {
    return mpz_congruent_2exp_p(sum.get_mpz_t(), observation.total.get_mpz_t(), bits) != 0;
  };
  const unsigned bits = *model_.wrap_bits;
  const bool overflows = (sum >> (bits - 1)) != 0 && observation.total < sum;
  return overflows && agree_in(bits) && (bits == 64 || !agree_in(64));
}

std::vector<const Explanation*> Diagnosis::ranked() const {
  std::vector<const Explanation*> all;
  for (const auto* list : {&others, &explanations}) {
    for (const Explanation& each : *list) all.push_back(&each);
  }
  std::ranges::stable_sort(all, {}, [](const Explanation* each) { return each->rarity; });
  return all;
}

std::string_view to_string(Diagnosis::Direction direction) {
  if (direction == Diagnosis::Direction::right) return "right";
  return direction == Diagnosis::Direction::high ? "too high" : "too low";
}

Diagnosis::Direction direction_of(const Integer& number, const Integer& right) {
  if (number == right) return Diagnosis::Direction::right;
  return number > right ? Diagnosis::Direction::high : Diagnosis::Direction::low;
}

}  // namespace keypad
