#include "keypad/explanation.hpp"

#include <algorithm>
#include <map>

namespace keypad {

Routes<Route> routes_with(const Replacements& replacements) {
  Routes<Route> routes = ordered_routes;
  for (const Replacement& each : replacements) {
    (each.pad == &numeric_pad ? routes.numeric[each.move] : routes.directional[each.move]) =
        each.typed;
  }
  return routes;
}

Level<Integer> level_with(const Replacements& replacements, Robots robots) {
  const Routes<Route> routes = routes_with(replacements);
  CostEngine engine(routes, Integer(1));
  for (std::size_t i = 0; i < robots.count; ++i) engine.add_robot();
  return engine.level();
}

Sum Model::sum(const Puzzle& puzzle) const {
  if (own_sum) return own_sum(puzzle);
  Sum plain;
  numeric_pad.for_each_move([&](Move move) {
    Integer weight = (example ? Puzzle::example() : puzzle).tally.weight(move);
    if (weight != 0) plain.weights.emplace_back(move, std::move(weight));
  });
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

bool Explanation::gives(std::span<const Observation> observations) const {
  std::map<std::size_t, Model> elsewhere;
  std::map<std::size_t, ExplainedSolver> solvers;
  return std::ranges::all_of(observations, [&](const Observation& observation) {
    const Robots count = observation.robots.value_or(meant);
    if (!solvers.contains(count.count)) {
      Model& there = elsewhere[count.count];
      there.robots = count;
      there.routes = routes;
      there.wrap_bits = wrap_bits;
      solvers.try_emplace(count.count, count == meant ? static_cast<const Model&>(*this) : there);
    }
    return solvers.at(count.count).gives(observation);
  });
}

ExplainedSolver::ExplainedSolver(const Model& model) : model_(model) {
  const Routes<Route> routes = routes_with(model.routes);
  const auto add_costs_at = [&](Robots robots) {
    const Level<Integer> level = level_with(model.routes, robots);
    numeric_pad.for_each_move(
        [&](Move move) { costs_[move] += cost_of(routes.numeric[move], level); });
  };
  add_costs_at(model.robots);
  if (model.adds_part_1) add_costs_at(part_1);
  for (const auto& [move, extra] : model.miscounts) costs_[move] += extra;
}

Integer ExplainedSolver::total(const Puzzle& puzzle) const {
  Sum sum = model_.sum(puzzle);
  for (const auto& [move, weight] : sum.weights) sum.rest += weight * costs_[move];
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

}  // namespace keypad
