#include "diagnosis/other_mistakes.hpp"

#include <fmt/format.h>

#include <functional>

#include "core/text.hpp"
#include "diagnosis/lineup.hpp"
#include "keypad/solve.hpp"

namespace keypad {
namespace {

/// The total that a solver with some mistake prints.
using Prediction = std::function<Integer(const Puzzle&, Robots)>;

struct Candidate {
  std::string_view kind;
  std::string habit;
  std::string_view remedy;
  Prediction predict;
};

/// For mistakes in one code's complexity, given its value, its presses and whether it is the last.
Prediction per_code(auto complexity) {
  return [=](const Puzzle& puzzle, Robots robots) {
    Integer sum = puzzle.codes.empty() ? total(puzzle.tally, robots) : 0;
    const Prices prices = Prices::from_level(level_at(robots));
    for (std::size_t place = 0; place < puzzle.codes.size(); ++place) {
      const Code code = Code::parse(puzzle.codes[place]);
      sum += complexity(code.value(), prices.presses(code), place + 1 == puzzle.codes.size());
    }
    return sum;
  };
}

/// For solvers that get the cost of some door moves wrong.
Prediction per_move(auto cost_with_mistake) {
  return [=](const Puzzle& puzzle, Robots robots) {
    const CostEngine engine(ordered_routes, level_at(robots));
    return puzzle.tally.weighted_sum(
        [&](Move move) { return cost_with_mistake(move, engine.door_cost(move)); });
  };
}

/// To the nearest number of so many significant bits, ties to even.
Integer rounded(const Integer& number, std::size_t precision) {
  const std::size_t bits = mpz_sizeinbase(number.get_mpz_t(), 2);
  if (bits <= precision) return number;
  const std::size_t lost = bits - precision;
  const Integer half = Integer(1) << (lost - 1);
  return (number + half - 1 + mpz_tstbit(number.get_mpz_t(), lost)) >> lost << lost;
}

void add_number_type_mistakes(std::vector<Candidate>& candidates) {
  for (const unsigned bits : {31U, 32U, 63U, 64U}) {
    const Integer largest = (Integer(1) << bits) - 1;
    const std::string cap = fmt::format("at 2^{} - 1, the largest that its type holds", bits);
    constexpr std::string_view remedy = "use a wider integer, and a larger start for its minimum";
    candidates.push_back(
        {"saturation", "stops the total " + cap, remedy, [=](const Puzzle& puzzle, Robots robots) {
           return Integer(std::min(largest, total(puzzle.tally, robots)));
         }});
    candidates.push_back({"saturation", "stops a code's presses " + cap, remedy,
                          per_code([=](const Integer& value, const Integer& count, bool) {
                            return Integer(value * std::min(largest, count));
                          })});
    candidates.push_back(
        {"saturation", "stops a move's presses " + cap, remedy,
         per_move([=](Move, const Integer& cost) { return std::min(largest, cost); })});
  }
  for (const std::size_t precision : {24U, 53U}) {
    candidates.push_back(
        {"floating-point",
         fmt::format("rounds the total to a float of {} bits' precision", precision),
         "count in integers throughout", [=](const Puzzle& puzzle, Robots robots) {
           return rounded(total(puzzle.tally, robots), precision);
         }});
  }
}

std::vector<Candidate> arithmetic_mistakes() {
  const auto length_off_by = [](int error) {
    return per_move([=](Move move, const Integer& cost) {
      return Integer(cost + (move.to == Key::activate ? error : 0));
    });
  };
  std::vector<Candidate> candidates{
      {"presses-only", "adds up the presses alone", "multiply each code's presses by its value",
       per_code([](const Integer&, const Integer& count, bool) { return count; })},
      {"last-code-skipped", "leaves out the last code",
       "read the last line even when no line end follows it",
       per_code([](const Integer& value, const Integer& count, bool is_last) {
         return is_last ? Integer(0) : Integer(value * count);
       })},
      {"last-code-only", "keeps only the last code's complexity", "add the complexities up",
       per_code([](const Integer& value, const Integer& count, bool is_last) {
         return is_last ? Integer(value * count) : Integer(0);
       })},
      {"first-move-skipped", "leaves out each code's first move",
       "start every code with the door's arm on A", per_move([](Move move, const Integer& cost) {
         return move.from == Key::activate ? Integer(0) : cost;
       })},
      {"last-move-skipped", "leaves out each code's final A", "type the A as well as the digits",
       per_move([](Move move, const Integer& cost) {
         return move.to == Key::activate ? Integer(0) : cost;
       })},
      {"length-off-by-one", "counts one press too many for each code",
       "not count the A that the arm starts on, or a line end", length_off_by(1)},
      {"length-off-by-one", "counts one press too few for each code",
       "count keys, not the pairs between them", length_off_by(-1)},
  };
  add_number_type_mistakes(candidates);
  return candidates;
}

Prediction with_slip_at(std::size_t robot, const std::vector<Replacement>& replacements) {
  return [=](const Puzzle& puzzle, Robots robots) {
    if (robot > robots.count) return total(puzzle.tally, robots);
    const Routes<Route> routes = routes_with(replacements);
    CostEngine slipping(routes, level_at(Robots{robots.count - robot}));
    slipping.add_robot();
    Prices prices = Prices::from_level(slipping.level());
    for (std::size_t nearer = 1; nearer < robot; ++nearer) prices.add_robot();
    return prices.total(puzzle.tally);
  };
}

std::vector<OtherMistake> matching(const std::vector<Candidate>& candidates, const Puzzle& puzzle,
                                   const Integer& answer, Robots robots) {
  std::vector<OtherMistake> found;
  const Puzzle example = Puzzle::read(example_codes);
  const Integer secret = total(puzzle.tally, robots);
  for (const Candidate& candidate : candidates) {
    if (candidate.predict(puzzle, robots) != answer) continue;
    OtherMistake& mistake = found.emplace_back();
    mistake = {candidate.kind,
               candidate.habit,
               candidate.remedy,
               candidate.predict(example, part_1) == total(example.tally, part_1),
               {}};
    for (Word value = Code::puzzle_codes - 1; value > 0 && mistake.test.code.empty(); --value) {
      const Puzzle alone = Puzzle::read(Code::of_puzzle(value).keys());
      const TestCase test{alone.codes[0], robots, total(alone.tally, robots),
                          candidate.predict(alone, robots)};
      if (test.right != test.wrong && test.right != secret) mistake.test = test;
    }
  }
  return found;
}

}  // namespace

std::vector<OtherMistake> find_other_mistakes(const Puzzle& puzzle, const Integer& answer,
                                              Robots robots) {
  return matching(arithmetic_mistakes(), puzzle, answer, robots);
}

std::vector<OtherMistake> find_one_level_slips(const Puzzle& puzzle, const Integer& answer,
                                               Robots robots) {
  // A chain's two ends are where solvers have special cases.
  std::vector<Candidate> candidates;
  for (std::size_t robot = 1; robot <= robots.count; ++robot) {
    if (robot > 2 && robot + 2 <= robots.count) continue;
    for (std::size_t set = 1; set < directional_slips().sets().size(); ++set) {
      const std::vector<Replacement> routes = directional_slips().routes(set);
      if (routes.size() > 1) continue;
      const Replacement& route = routes.front();
      candidates.push_back(
          {"one-level-slip",
           fmt::format("takes robot {} alone from {} by {}, not {}", robot, to_string(route.move),
                       route.typed.keys(), route.best().keys()),
           "choose routes in the same way for every robot", with_slip_at(robot, routes)});
    }
  }
  return matching(candidates, puzzle, answer, robots);
}

}  // namespace keypad
