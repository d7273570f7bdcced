#include "diagnosis/faulty_moves.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "diagnosis/equations.hpp"
#include "diagnosis/lineup.hpp"
#include "diagnosis/other_mistakes.hpp"
#include "diagnosis/search.hpp"
#include "keypad/cost.hpp"

namespace keypad {
namespace {

// Three faulty moves spoil about half the runs, and a dozen spoil nine in ten.
constexpr std::size_t most_voters = 32;
constexpr std::size_t most_leads = 6;

constexpr Rarity lead_rarity = 20;      // leaves out counts that are far off
constexpr Rarity miscount_rarity = 12;  // rarer than any typo

/// A solver that gives some of the observations.
struct Lead {
  std::ptrdiff_t votes;
  Explanation explanation;
};

/// The habits and counts that give the most observations, and no two that behave alike.
std::vector<Lead> leads_from_lineup(std::span<const Observation> observations,
                                    std::span<const Observation> voters, Robots meant) {
  Lineup lineup(meant);
  lineup.set_door_mistakes(habits(numeric_pad, moves_made(observations)));
  std::map<Lineup::Suspect, int> votes;
  for (const Observation& voter : voters) {
    const Fingerprint print({&voter, 1});
    lineup.for_each(print, lead_rarity, [&](const Lineup::Suspect& suspect, Word total) {
      if (total == print.total) ++votes[suspect];
    });
  }

  using Standing = std::pair<int, Lineup::Suspect>;  // the votes are negated, so the least is best
  std::unordered_map<Word, Standing> by_behaviour;
  lineup.for_each(Fingerprint(observations), lead_rarity,
                  [&](const Lineup::Suspect& suspect, Word total) {
                    const auto voted = votes.find(suspect);
                    if (voted == votes.end()) return;
                    const Standing standing{-voted->second, suspect};
                    Standing& best = by_behaviour.try_emplace(total, standing).first->second;
                    best = std::min(best, standing);
                  });
  std::vector<Standing> standings;
  standings.reserve(by_behaviour.size());
  for (const auto& entry : by_behaviour) standings.push_back(entry.second);
  std::sort(standings.begin(), standings.end());

  std::vector<Lead> leads;
  for (std::size_t i = 0; i < std::min(standings.size(), most_leads); ++i) {
    leads.push_back({-standings[i].first, lineup.describe(standings[i].second)});
  }
  return leads;
}

/// Puts the likeliest route that is so much dearer in place of the solver's, if there is one.
void blame(Explanation& explanation, const Miscount& fault, const Level<Integer>& level) {
  const Route typed = routes_with(explanation.routes).numeric[fault.move];
  const Integer cost = cost_of(typed, level) + fault.extra_presses;
  std::erase_if(explanation.routes, [&](const Replacement& route) {
    return route.pad == &numeric_pad && route.move == fault.move;
  });

  std::vector<Mistake> entries = wrong_entries(numeric_pad, {fault.move});
  std::erase_if(entries, [&](const Mistake& entry) {
    return !are_congruent(cost_of(entry.routes[0].typed, level), cost);
  });
  const Integer extra = cost - cost_of(ordered_routes.numeric[fault.move], level);
  if (are_congruent(extra, 0)) {
    explanation.rarity += miscount_rarity / 2;  // an exception to a habit
  } else if (entries.empty()) {
    explanation.miscounts.push_back({fault.move, extra});
    explanation.rarity += miscount_rarity;
  } else {
    const Mistake& likeliest = *std::ranges::min_element(entries, {}, &Mistake::rarity);
    explanation.routes.push_back(likeliest.routes[0]);
    explanation.rarity += likeliest.rarity;
  }
}

std::optional<Explanation> mended(Explanation lead, std::span<const Observation> observations) {
  std::vector<Observation> errors(observations.begin(), observations.end());
  const ExplainedSolver solver(lead);
  for (Observation& error : errors) error.total -= solver.total(error.puzzle);
  const std::optional<std::vector<Miscount>> faults = sparsest_solution(errors);
  if (!faults) return std::nullopt;

  const Routes<Route> routes = routes_with(lead.routes);
  CostEngine engine(routes, Integer(1));
  for (std::size_t i = 0; i < lead.robots.count; ++i) engine.add_robot();
  for (const Miscount& fault : *faults) blame(lead, fault, engine.level());
  if (!gives_all(lead, observations)) return std::nullopt;
  return lead;
}

}  // namespace

std::vector<Explanation> find_faulty_moves(std::span<const Observation> observations,
                                           Robots meant) {
  const auto voters = observations.last(std::min(observations.size(), most_voters));
  std::vector<Lead> leads = leads_from_lineup(observations, voters, meant);
  for (const Explanation& mistake : other_mistakes(observations, meant)) {
    const ExplainedSolver solver(mistake);
    const auto votes = std::ranges::count_if(
        voters, [&](const Observation& voter) { return solver.gives(voter); });
    if (votes > 0 && (leads.empty() || votes > leads.front().votes))
      leads.push_back({votes, mistake});
  }
  leads.push_back({0, {}});
  leads.back().explanation.robots = meant;

  std::vector<Explanation> found;
  for (const Lead& lead : leads) {
    if (std::optional<Explanation> explanation = mended(lead.explanation, observations)) {
      found.push_back(*std::move(explanation));
    }
  }
  return found;
}

}  // namespace keypad
