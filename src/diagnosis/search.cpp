// Puts the line-up to the observations: as they are, and as each wrong sum would have weighed them.
#include <map>
#include <unordered_set>

#include "core/limits.hpp"
#include "diagnosis/lineup.hpp"

namespace keypad {
namespace {

constexpr std::size_t most_matches = 100;
constexpr std::size_t most_tied_matches = 30;
constexpr Rarity far_less_likely = 16;  // than a solver that matches, and so of no interest

/// Chance may explain this share of the even numbers within 10% of a total, or this many of them.
constexpr double chance_share = 0.006;
constexpr double fewest_chances = 12;

/// How many of the outcomes that a wrong solver might as well have had may be taken by chance.
double chances_allowed(Observations observations, const Explanation& base) {
  double outcomes = 1;
  for (const Observation& each : observations) {
    Integer step;
    for (const auto& term : base.sum(each.puzzle).weights) step = gcd(step, term.second);
    if (step != 0) outcomes *= std::max(1.0, Integer(abs(each.total) / step).get_d() / 10);
  }
  // There are many wrong sums, so together they get only a part of the share.
  if (!base.kind.empty()) return outcomes * chance_share / 100;
  return std::max(fewest_chances, outcomes * chance_share / (base.rarity + 1));
}

/// Small totals lie so close together that some mixture of mistakes would fit almost any number.
/// So a match is evidence only if the likelier solvers have taken few of the outcomes.
bool is_crowded(const Lineup& lineup, const Fingerprint& print, Suspect match, double allowance) {
  if (allowance > 1e5) return false;  // more than there are solvers of any likelihood
  std::unordered_set<Word> taken;
  const auto is_full = [&] { return static_cast<double>(taken.size()) >= allowance; };
  lineup.for_each(print, match.rarity, [&](const Suspect& suspect, Word total) {
    if (suspect.robots == match.robots && suspect < match && !is_full()) taken.insert(total);
  });
  return is_full();
}

/// The suspects whose totals agree with the fingerprint's in 64 bits, or wrapped, in 32.
std::map<Suspect, Word> agreeing(const Lineup& lineup, const Fingerprint& print, Rarity most) {
  // Ties on the directional pad multiply the matches, so those without them have their own quota.
  std::array<std::map<Suspect, Word>, 2> matches;
  const std::function keep = [&](Suspect suspect, Word total) {
    if (total != print.total && suspect.rarity + print.wrap_32_rarity > most) return;
    if (total == print.total) most = std::min(most, suspect.rarity + far_less_likely);
    auto& quota = matches[suspect.directional == 0 ? 0 : 1];
    quota.emplace(suspect, total);
    if (quota.size() > (suspect.directional == 0 ? most_matches : most_tied_matches))
      quota.erase(std::prev(quota.end()));
  };
  lineup.for_each(print, most, [&keep, wanted = print.total](Suspect suspect, Word total) {
    if (static_cast<std::uint32_t>(total - wanted) == 0) keep(suspect, total);
  });
  matches[0].merge(matches[1]);
  return matches[0];
}

/// Adds the suspects that give every observation if they make the mistakes of `base` too.
void add_matches(const Lineup& lineup, Observations observations, const Explanation& base,
                 std::vector<Explanation>& found) {
  const Fingerprint print(observations, base);
  const double allowance = chances_allowed(observations, base);
  if (allowance < 2) return;
  // A wrong sum counts threefold, or trying them all would take too long.
  const Rarity most = rarest - (base.kind.empty() ? 1 : 3) * base.rarity;
  Rarity uncrowded = -1;
  bool is_chance = false;
  for (const auto& [suspect, total] : agreeing(lineup, print, most)) {
    Explanation explanation = lineup.describe(suspect, base);
    if (total == print.total && explanation.gives(observations)) {
      if (!is_chance && std::exchange(uncrowded, suspect.rarity) < suspect.rarity)
        is_chance = is_crowded(lineup, print, suspect, allowance);
      explanation.may_be_chance = is_chance;
    } else {
      explanation =
          explanation.with(wraps_round(total == print.total ? 64 : 32, observations.size()));
      if (!explanation.gives(observations)) continue;
    }
    found.push_back(std::move(explanation));
  }
}

}  // namespace

std::vector<Explanation> match(Observations observations, Robots meant) {
  std::vector<Explanation> found;
  const Explanation right(meant);
  Lineup lineup(meant);
  const auto line_up_for = [&](const Model& base) {
    lineup.door = Mixtures(route_mistakes(numeric_pad, Fingerprint(observations, base).moves));
  };
  line_up_for(right);
  add_matches(lineup, observations, right, found);

  const auto try_alone = [&](const Explanation& explanation) {
    if (explanation.gives(observations)) found.push_back(explanation);
  };
  const auto is_unexplained = [&] {
    return std::ranges::all_of(found, &Explanation::may_be_chance);
  };
  const std::vector<Mistake> sums = wrong_sums(observations, meant);
  for (const Mistake& sum : sums) try_alone(right.with(sum));

  // Each wrong sum takes a line-up of its own, so those wait until simpler accounts have failed.
  for (const Mistake& sum : is_unexplained() ? std::span(sums) : std::span<const Mistake>()) {
    const Explanation base = right.with(sum);
    if (base.sum(observations.front().puzzle).weights.empty()) continue;  // no route can matter
    if (base.example) line_up_for(base);
    add_matches(lineup, observations, base, found);
    try_alone(base.with(wraps_round(32, observations.size())));
  }

  // The line-up stops a few robots over, but a total's size points to any count beyond.
  const Observation& first = observations.front();
  Robots far = meant;
  while (far.count < 2 * limits::diagnosed_robots && total(first.puzzle.tally, far) < first.total)
    ++far.count;
  if (is_unexplained()) try_alone(right.with(wrong_count(far, meant)));

  // A slip at one level cannot double or halve a total.
  if (is_unexplained() && is_within(2, first.total, first.right_total())) {
    for (const Mistake& slip : one_level_slips(meant)) try_alone(right.with(slip));
  }
  return found;
}

}  // namespace keypad
