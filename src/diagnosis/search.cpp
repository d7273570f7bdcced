#include "diagnosis/search.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "diagnosis/lineup.hpp"
#include "diagnosis/other_mistakes.hpp"
#include "keypad/solve.hpp"

namespace keypad {
namespace {

constexpr Rarity example_rarity = 8;  // a second line-up, and one that is seldom the right one

constexpr std::size_t most_matches = 100;
constexpr std::size_t most_tied_matches = 30;
constexpr std::size_t most_explanations = 3;

/// Chance may explain this share of the even numbers within 10% of a total, or this many of them.
constexpr double chance_share = 0.006;
constexpr double fewest_chances = 12;

std::vector<Mistake> door_mistakes(std::span<const Observation> observations) {
  const std::vector<Move> moves = moves_made(observations);
  std::vector<Mistake> mistakes = habits(numeric_pad, moves);
  std::ranges::move(patched(mistakes), std::back_inserter(mistakes));
  std::ranges::move(wrong_entries(numeric_pad, moves), std::back_inserter(mistakes));
  return mistakes;
}

/// How many outcomes a wrong solver might as well have had.
double outcomes_near(std::span<const Observation> observations) {
  double outcomes = 1;
  for (const Observation& each : observations) {
    Integer step;
    numeric_pad.for_each_move([&](Move move) { step = gcd(step, each.puzzle.tally.weight(move)); });
    if (step != 0) outcomes *= std::max(1.0, Integer(abs(each.total) / step).get_d() / 10);
  }
  return outcomes;
}

/// Small totals lie so close together that some mixture of mistakes would fit almost any number.
/// So a match is evidence only if the likelier solvers have taken few of the outcomes.
bool is_crowded(const Lineup& lineup, const Fingerprint& print, Lineup::Suspect match,
                double outcomes) {
  const double allowance = std::max(fewest_chances, outcomes * chance_share);
  if (allowance > 1e5) return false;  // more than there are solvers of any likelihood
  std::unordered_set<Word> taken;
  const auto is_full = [&] { return static_cast<double>(taken.size()) >= allowance; };
  lineup.for_each(print, match.rarity, [&](const Lineup::Suspect& suspect, Word total) {
    if (suspect.robots == match.robots && suspect < match && !is_full()) taken.insert(total);
  });
  return is_full();
}

/// The suspects whose totals agree with the fingerprint's in 64 bits, or wrapped, in 32.
std::map<Lineup::Suspect, Word> agreeing(const Lineup& lineup, const Fingerprint& print,
                                         Rarity base) {
  // Ties on the directional pad multiply the matches, so those without them have their own quota.
  std::array<std::map<Lineup::Suspect, Word>, 2> matches;
  lineup.for_each(print, rarest - base, [&](const Lineup::Suspect& suspect, Word total) {
    if (static_cast<std::uint32_t>(total - print.total) != 0) [[likely]] {
      return;
    }
    if (total != print.total && suspect.rarity + base + wrap_32_rarity > rarest) return;
    auto& quota = matches[suspect.directional == 0 ? 0 : 1];
    quota.emplace(suspect, total);
    if (quota.size() > (suspect.directional == 0 ? most_matches : most_tied_matches))
      quota.erase(std::prev(quota.end()));
  });
  matches[0].merge(matches[1]);
  return matches[0];
}

/// `base` is the rarity of whatever else they all take for granted.
void add_matches(Lineup& lineup, std::span<const Observation> observations, Robots meant,
                 Rarity base, std::vector<Explanation>& found) {
  lineup.set_door_mistakes(door_mistakes(observations));
  const Fingerprint print(observations);

  const double outcomes = outcomes_near(observations) / (base + 1);
  Rarity uncrowded = -1;
  bool is_chance = false;
  for (const auto& [suspect, total] : agreeing(lineup, print, base)) {
    Explanation explanation = lineup.describe(suspect);
    explanation.rarity += base;
    if (total != print.total || !gives_all(explanation, observations)) {
      explanation.wrap_bits = total == print.total ? 64 : 32;
      explanation.rarity += total == print.total ? wrap_64_rarity : wrap_32_rarity;
      if (gives_all(explanation, observations)) found.push_back(std::move(explanation));
      continue;
    }
    if (!is_chance && std::exchange(uncrowded, suspect.rarity) < suspect.rarity) {
      is_chance = is_crowded(lineup, print, suspect, outcomes);
    }
    explanation.may_be_chance = is_chance;
    // A single entry is always worth a look: its codes alone account for the error.
    if (!is_chance || (base == 0 && is_one_door_entry(explanation, meant)))
      found.push_back(std::move(explanation));
  }
}

/// Whether `longer` blames all that `known` does, and so adds nothing to it.
bool repeats(const Explanation& longer, const Explanation& known) {
  const auto is_in_longer = [&](const Replacement& route) {
    return std::ranges::any_of(longer.routes, [&](const Replacement& other) {
      return other.pad == route.pad && other.move == route.move;
    });
  };
  return longer.robots == known.robots && longer.example == known.example &&
         longer.kind == known.kind && std::ranges::all_of(known.routes, is_in_longer);
}

/// A few explanations that differ, and every single door entry that would do if they are the best.
std::vector<Explanation> shortlist(std::vector<Explanation> matches,
                                   std::span<const Observation> observations, Robots meant) {
  std::ranges::stable_sort(matches, {}, &Explanation::rarity);
  std::vector<Explanation> kept;
  for (Explanation& match : matches) {
    const auto adds_nothing = [&] {
      return std::ranges::any_of(kept,
                                 [&](const Explanation& known) { return repeats(match, known); });
    };
    if (kept.size() >= most_explanations && !is_one_door_entry(match, meant)) continue;
    if (adds_nothing()) continue;
    tidy(match, observations);
    if (!adds_nothing()) kept.push_back(std::move(match));
  }
  return kept;
}

}  // namespace

bool gives_all(const Explanation& explanation, std::span<const Observation> observations) {
  const ExplainedSolver solver(explanation);
  return std::ranges::all_of(observations,
                             [&](const Observation& each) { return solver.gives(each); });
}

bool is_one_door_entry(const Explanation& explanation, Robots meant) {
  return explanation.routes.size() == 1 && explanation.routes[0].pad == &numeric_pad &&
         explanation.robots == meant && !explanation.example && !explanation.wrap_bits;
}

void tidy(Explanation& explanation, std::span<const Observation> observations) {
  std::vector<Replacement>& routes = explanation.routes;
  const auto would_do = [&](std::size_t index, Route route) {
    Explanation changed = explanation;
    changed.routes[index].typed = route;
    return gives_all(changed, observations);
  };
  for (std::size_t i = routes.size(); i-- > 0;) {
    if (!would_do(i, routes[i].best())) continue;
    const bool is_directional = routes[i].pad == &directional_pad;
    routes.erase(routes.begin() + static_cast<std::ptrdiff_t>(i));
    if (is_directional) i = routes.size();  // a route may have mattered only through that one
  }
  std::ranges::sort(routes, {}, [](const Replacement& route) {
    return std::pair(route.pad == &numeric_pad, route.pad->index_of(route.move));
  });

  for (std::size_t i = 0; i < routes.size(); ++i) {
    if (!is_typo(routes[i]) && !zigzags(routes[i].typed)) continue;
    routes[i].has_twin = std::ranges::any_of(
        wrong_entries(*routes[i].pad, {routes[i].move}), [&](const Mistake& entry) {
          return entry.routes[0].typed != routes[i].typed && would_do(i, entry.routes[0].typed);
        });
  }
}

std::vector<Explanation> find_explanations(std::span<const Observation> observations,
                                           Robots meant) {
  std::vector<Explanation> matches;
  const auto try_each = [&](std::vector<Explanation> mistakes) {
    for (Explanation& mistake : mistakes) {
      if (gives_all(mistake, observations)) matches.push_back(std::move(mistake));
    }
  };
  try_each(other_mistakes(observations, meant));
  Lineup lineup(meant);
  add_matches(lineup, observations, meant, 0, matches);

  const auto& [puzzle, number] = observations.front();
  const Integer right = total(puzzle.tally, meant);
  const Observation on_example{Puzzle::read(example_codes), number};
  if (observations.size() == 1 && total(on_example.puzzle.tally, meant) != right) {
    const std::size_t first = matches.size();
    add_matches(lineup, {&on_example, 1}, meant, example_rarity, matches);
    for (Explanation& match : std::span(matches).subspan(first)) match.example = true;
  }
  // A slip at one level cannot double or halve a total.
  if (matches.empty() && number < 2 * right && right < 2 * number) try_each(one_level_slips(meant));
  return shortlist(std::move(matches), observations, meant);
}

}  // namespace keypad
