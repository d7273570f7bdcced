#include "keypad/diagnosis.hpp"

#include <map>

#include "core/limits.hpp"
#include "diagnosis/conclusion.hpp"
#include "diagnosis/lineup.hpp"

namespace keypad {
namespace {

constexpr std::size_t most_explanations = 3;
constexpr Rarity about_as_likely = 4;

bool is_off(const Observation& each) { return each.total != each.right_total(); }

/// The routes that a search on the door's pad takes for that solver.
Mistake searched_door(const Explanation& solver) {
  const Level<Integer> level = ExplainedSolver(solver).level;
  Mistake search;
  for (const Move move : numeric_pad.moves()) {
    const Route route = swapped_route(numeric_pad, move);
    if (!crosses_gap(numeric_pad, move, route) &&
        cost_of(route, level) < cost_of(ordered_routes.numeric[move], level))
      search.routes.push_back({&numeric_pad, move, route});
  }
  return search;
}

/// The first solver that takes the routes of a lead and gives the observations, with a nearby count
/// or a search on the door's pad if need be.
std::optional<Explanation> follow(const std::vector<Explanation>& leads,
                                  Observations observations) {
  for (const int offset : {0, -1, 1, -2, 2}) {
    for (Explanation lead : leads) {
      const auto count = static_cast<std::ptrdiff_t>(lead.meant.count) + offset;
      if (count < 0) continue;
      if (offset != 0)
        lead = lead.with(wrong_count(Robots{static_cast<std::size_t>(count)}, lead.meant));
      for (const Explanation& solver : {lead, lead.with(searched_door(lead)),
                                        lead.with(wraps_round(32, observations.size()))}) {
        if (solver.gives(observations)) return solver;
      }
    }
  }
  return std::nullopt;
}

/// Whether `longer` blames all that `known` does, and so adds nothing to it.
bool repeats(const Explanation& longer, const Explanation& known) {
  const auto is_in_longer = [&](const Replacement& route) {
    return entry_for(route, longer.routes);
  };
  return longer.robots == known.robots && longer.example == known.example &&
         longer.kind == known.kind && std::ranges::all_of(known.routes, is_in_longer);
}

/// The evidence, as it bears on one robot count.
struct Case {
  Robots meant;
  std::vector<Observation> own;
  Observations all;
  const std::vector<Replacements>& leads;

  Explanation tidy(const Explanation& explanation) const {
    const Replacements known(std::from_range, std::views::join(leads));
    return tidied(explanation, explanation.gives(all) ? all : own, known);
  }

  /// A solver's parts mostly share their routes, so the other counts speak for the explanations
  /// that give them too. If none does, the parts are taken to be separate programs.
  void hear_other_counts(std::vector<Explanation>& found) const {
    if (all.size() == own.size()) return;
    auto agreeing = filtered(found, [&](const Explanation& each) { return each.gives(all); });
    const bool is_borne_out =
        std::ranges::count_if(all, is_off) > std::ranges::count_if(own, is_off);
    const auto* shared =
        first_that(agreeing, [](const auto& each) { return !each.routes.empty(); });
    if (shared == nullptr || (!is_borne_out && shared->rarity > found[0].rarity + about_as_likely))
      return;
    for (Explanation& each : agreeing) each.may_be_chance = each.may_be_chance && !is_borne_out;
    found = std::move(agreeing);
  }

  /// A few explanations that differ, and every single door entry that would do.
  std::vector<Explanation> shortlist(const std::vector<Explanation>& found) const {
    std::vector<Explanation> kept;
    const auto adds_nothing = [&](const Explanation& each) {
      return std::ranges::any_of(kept,
                                 [&](const Explanation& known) { return repeats(each, known); });
    };
    for (const Explanation& each : found) {
      const bool has_no_room = kept.size() >= most_explanations || each.may_be_chance;
      if ((has_no_room && !each.is_one_door_entry()) || adds_nothing(each)) continue;
      if (Explanation neat = tidy(each); !adds_nothing(neat)) kept.push_back(std::move(neat));
    }
    return kept;
  }

  /// So many figures leave one account. If they do not fix its directional entries, because a rival
  /// that is about as likely blames others, that is the account which blames only the pad.
  Explanation best_of_many(const std::vector<Explanation>& found) const {
    const std::vector<Explanation> rivals = shortlist(found);
    const Explanation& best = rivals.front();
    const auto pad = std::ranges::find(found, directional_kind, &Explanation::kind);
    const bool is_unfixed = rivals.size() > 1 && !best.routes.empty() &&
                            !best.routes[0].is_on_the_door() && !rivals[1].routes.empty() &&
                            rivals[1].rarity <= best.rarity + about_as_likely;
    return is_unfixed && pad != found.end() ? *pad : best;
  }

  std::vector<Explanation> explain() const {
    const auto starts =
        mapped(leads, [&](const Replacements& lead) { return Explanation(meant, {{0, lead}}); });
    if (const std::optional<Explanation> followed = follow(starts, own)) return {tidy(*followed)};

    std::vector<Explanation> found = match(own, meant);
    const bool are_many = own.size() >= many_observations;
    const auto is_plain = [](const Explanation& each) {
      return each.routes.empty() && each.rarity <= about_as_likely;
    };
    if (are_many && std::ranges::none_of(found, is_plain))
      found.append_range(fit(own, meant, starts));
    std::ranges::stable_sort(found, {}, &Explanation::rarity);
    if (!are_many) hear_other_counts(found);
    return are_many && !found.empty() ? std::vector{best_of_many(found)} : shortlist(found);
  }
};

/// Faults that were seen need no other account, and stand whether or not one gives the figures.
void add_faults(const Replacements& faults, const Case& at, std::vector<Explanation>& found) {
  const auto is_blamed = [&](const Replacement& fault) {
    const Replacement* const route = found.empty() ? nullptr : entry_for(fault, found[0].routes);
    return route != nullptr && route->typed == fault.typed;
  };
  if (std::ranges::all_of(faults, is_blamed)) {
    if (!faults.empty()) found.resize(1);
    return;
  }
  Explanation whole = found.empty() ? Explanation(at.meant) : found[0];
  for (const Replacement& fault : faults) {
    if (!is_blamed(fault)) whole = whole.with(wrong_route(fault));
  }

  found.resize(at.own.size() >= many_observations ? found.size() : 0);
  if (whole.gives(at.own)) {
    found = {whole};
  } else {
    found.insert(found.begin(), as_seen(faults, at.meant));
  }
}

}  // namespace

Robots likely_robots(const Tally& tally, const Integer& answer) {
  // Only wrap-around leaves a negative number, and only part 2 is large enough for that.
  const bool is_nearer_part_1 = answer * answer <= total(tally, part_1) * total(tally, part_2);
  return answer >= 0 && is_nearer_part_1 ? part_1 : part_2;
}

std::vector<Diagnosis> diagnose_each_count(Evidence evidence, Robots robots) {
  std::map<Robots, std::vector<Observation>, std::greater<>> by_count{{robots, {}}};
  for (Observation& each : evidence.observations) {
    each.robots = each.robots.value_or(robots);
    by_count[*each.robots].push_back(each);
  }
  BigRobots::of(by_count.begin()->first).at_most(limits::diagnosed_robots, "a diagnosis");
  if (!evidence.faults.empty()) evidence.leads.insert(evidence.leads.begin(), evidence.faults);

  // The deepest goes first: it tells the most routes apart, and is a lead for the others.
  std::vector<Diagnosis> diagnoses;
  for (auto& [count, own] : by_count) {
    const Case at{count, std::move(own), evidence.observations, evidence.leads};
    const bool has_faults = at.meant == robots && !evidence.faults.empty();
    const bool has_wrong_figures = std::ranges::any_of(at.own, is_off);
    if (!has_wrong_figures && !has_faults) continue;
    std::vector<Explanation> found = has_wrong_figures ? at.explain() : std::vector<Explanation>();
    if (has_faults) add_faults(evidence.faults, at, found);
    diagnoses.insert(diagnoses.begin(), conclude(at.own, at.meant, std::move(found)));
    if (const auto& deeper = diagnoses[0].explanations;
        !deeper.empty() && !deeper[0].routes.empty())
      evidence.leads.push_back(deeper[0].routes);
  }
  return diagnoses;
}

Diagnosis diagnose(const Evidence& evidence, std::optional<Robots> robots) {
  if (evidence.observations.empty() && evidence.faults.empty())
    throw Error("there is nothing to diagnose");
  const auto diagnose_for = [&](Robots meant) {
    std::vector<Diagnosis> all = diagnose_each_count(evidence, meant);
    if (all.empty()) all.emplace_back().robots = meant;
    return all.front();
  };
  if (robots || evidence.observations.empty()) return diagnose_for(robots.value_or(part_2));

  const Observation& seen = evidence.observations.front();
  const Robots nearer = likely_robots(seen.puzzle.tally, seen.total);
  Diagnosis first = diagnose_for(nearer);
  // A number of about the right size is not the other part's.
  if (is_within(2, seen.total, total(seen.puzzle.tally, nearer))) return first;
  const Diagnosis second = diagnose_for(nearer == part_1 ? part_2 : part_1);
  const bool is_likelier =
      second.is_explained() &&
      (!first.is_explained() || second.ranked()[0]->rarity < first.ranked()[0]->rarity);
  return is_likelier ? second : first;
}

Diagnosis diagnose(Observations observations, std::optional<Robots> robots) {
  return diagnose(Evidence{{observations.begin(), observations.end()}}, robots);
}

Diagnosis diagnose(const Puzzle& puzzle, const Integer& answer, std::optional<Robots> robots) {
  return diagnose(Evidence{{{puzzle, answer}}}, robots);
}

}  // namespace keypad
