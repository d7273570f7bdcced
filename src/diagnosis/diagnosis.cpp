#include "keypad/diagnosis.hpp"

#include <algorithm>
#include <set>

#include "core/limits.hpp"
#include "diagnosis/lineup.hpp"
#include "diagnosis/search.hpp"
#include "diagnosis/tests.hpp"
#include "keypad/solve.hpp"

namespace keypad {
namespace {

using Direction = Diagnosis::Direction;

/// With 2 robots, no route for one move is out by more presses than this.
constexpr int few_presses = 24;

bool makes(Code code, Move move) { return Puzzle::of(code).tally.weight(move) != 0; }

/// The codes whose presses, if a few were miscounted, would alone account for the error.
std::vector<Code> codes_accounting_for(const Integer& error, const Puzzle& puzzle) {
  const auto is_few_times = [&](const Integer& weight) {
    return weight != 0 && error % weight == 0 && abs(error) <= weight * few_presses;
  };
  std::vector<Code> codes = puzzle.codes();
  std::erase_if(codes, [&](Code code) { return !is_few_times(code.value()); });
  return codes;
}

/// Explanations that each blame another single move leave the user to find out which it is.
std::vector<Diagnosis::Candidate> separate(const std::vector<Move>& moves, Robots robots,
                                           const MayShow& may_show) {
  std::vector<Diagnosis::Candidate> candidates;
  const Prices prices = Prices::from_level(level_at(robots));
  for (const Move move : moves) {
    for (Word value = 1; value < Code::puzzle_codes; ++value) {
      const Code code = Code::of_puzzle(value);
      const Tally made = Puzzle::of(code).tally;
      const auto is_as_wanted = [&](Move other) {
        return (made.weight(other) != 0) == (other == move);
      };
      if (!std::ranges::all_of(moves, is_as_wanted) || !may_show(code, prices.presses(code)))
        continue;
      candidates.push_back({move, code.keys(), prices.presses(code)});
      break;
    }
  }
  return candidates;
}

/// Names the codes that seem to be at fault, and gives the moves that could be.
std::vector<Move> blame_codes(Diagnosis& diagnosis, const Observation& only) {
  std::vector<Move> moves;
  for (const Explanation& explanation : diagnosis.explanations) {
    if (is_one_door_entry(explanation, diagnosis.robots))
      moves.push_back(explanation.routes[0].move);
  }
  const Integer error = only.total - total(only.puzzle.tally, diagnosis.robots);
  std::vector<Code> codes = codes_accounting_for(error, only.puzzle);
  if (only.puzzle.tally.code_count() == 1) codes = only.puzzle.codes();
  if (codes.empty() && !moves.empty() &&
      is_one_door_entry(diagnosis.explanations[0], diagnosis.robots)) {
    codes = only.puzzle.codes();
    std::erase_if(codes, [&](Code code) { return !makes(code, moves.front()); });
  }
  for (const Code code : codes) diagnosis.codes.push_back({code.keys(), diagnosis.direction});
  return moves;
}

/// The user's right total and presses are theirs to find.
MayShow keeping_secrets(std::span<const Observation> observations, Robots robots) {
  std::set<Integer> totals;
  std::set<std::string> codes;
  for (const Observation& each : observations) {
    totals.insert(total(each.puzzle.tally, robots));
    for (const Code code : each.puzzle.codes()) codes.insert(code.keys());
  }
  return [=](Code code, const Integer& figure) {
    return !totals.contains(figure) && !codes.contains(code.keys());
  };
}

Diagnosis diagnose_part(std::span<const Observation> observations, Robots robots) {
  Diagnosis diagnosis;
  diagnosis.robots = BigRobots::of(robots).at_most(limits::diagnosed_robots, "a diagnosis");
  for (const auto& [puzzle, number] : observations) {
    const Direction direction = direction_of(number, total(puzzle.tally, robots));
    if (diagnosis.direction == Direction::right) diagnosis.direction = direction;
    if (puzzle.codes().empty()) diagnosis.tried_single_codes = false;
  }
  if (diagnosis.direction == Direction::right) return diagnosis;

  const MayShow may_show = keeping_secrets(observations, robots);
  for (Explanation& explanation : find_explanations(observations, robots)) {
    explanation.passes_example = passes_example(explanation, robots);
    explanation.test = smallest_test(explanation, robots, may_show);
    (explanation.kind.empty() ? diagnosis.explanations : diagnosis.others)
        .push_back(std::move(explanation));
  }
  const std::vector<Move> moves = blame_codes(diagnosis, observations.front());
  if (observations.size() > 1) diagnosis.codes.clear();
  const bool is_all_chance =
      std::ranges::all_of(diagnosis.explanations, &Explanation::may_be_chance);
  if (moves.size() > 1 || is_all_chance) diagnosis.candidates = separate(moves, robots, may_show);
  if (is_all_chance) diagnosis.explanations.clear();
  return diagnosis;
}

Rarity least_rarity(const Diagnosis& diagnosis) {
  Rarity least = diagnosis.direction == Direction::right ? -1 : 2 * rarest;
  for (const auto* list : {&diagnosis.explanations, &diagnosis.others}) {
    if (!list->empty()) least = std::min(least, list->front().rarity);
  }
  return least;
}

}  // namespace

Direction direction_of(const Integer& number, const Integer& right) {
  if (number == right) return Direction::right;
  return number > right ? Direction::high : Direction::low;
}

Robots likely_robots(const Tally& tally, const Integer& answer) {
  // Only wrap-around leaves a negative number, and only part 2 is large enough for that.
  const bool is_nearer_part_1 = answer * answer <= total(tally, part_1) * total(tally, part_2);
  return answer >= 0 && is_nearer_part_1 ? part_1 : part_2;
}

Diagnosis diagnose(std::span<const Observation> observations, std::optional<Robots> robots) {
  if (observations.empty()) throw Error("there is nothing to diagnose");
  if (robots) return diagnose_part(observations, *robots);

  const auto& [puzzle, number] = observations.front();
  const Robots nearer = likely_robots(puzzle.tally, number);
  Diagnosis first = diagnose_part(observations, nearer);
  // A number of about the right size is not the other part's.
  const Integer right = total(puzzle.tally, nearer);
  if (number <= 2 * right && right <= 2 * number) return first;
  Diagnosis second = diagnose_part(observations, nearer == part_1 ? part_2 : part_1);
  return least_rarity(second) < least_rarity(first) ? second : first;
}

Diagnosis diagnose(const Puzzle& puzzle, const Integer& answer, std::optional<Robots> robots) {
  const Observation observation{puzzle, answer};
  return diagnose({&observation, 1}, robots);
}

}  // namespace keypad
