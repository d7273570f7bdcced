#include "diagnosis/other_mistakes.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "keypad/solve.hpp"

namespace keypad {
namespace {

constexpr Rarity other_rarity = 4;  // one of about twenty

using Sum = decltype(Explanation::sum);

struct List {
  Robots robots;
  std::vector<Explanation> mistakes = {};

  void add(std::string_view kind, std::string habit, std::string_view remedy, Sum sum) {
    Explanation& mistake = mistakes.emplace_back();
    mistake.robots = robots;
    mistake.kind = kind;
    mistake.habit = std::move(habit);
    mistake.remedy = remedy;
    mistake.sum = std::move(sum);
    mistake.rarity = other_rarity;
  }
};

/// One code in its input.
struct Line {
  Code code;
  Integer value;
  Integer presses;
  Integer earlier_presses;
  bool is_last;
};

/// For mistakes in one code's complexity. They need the codes, and without them are not made.
Sum per_code(std::function<Integer(const Line&, const Prices&)> complexity) {
  return [complexity = std::move(complexity)](const Puzzle& puzzle, const Prices& prices, Robots) {
    const std::vector<Code> codes = puzzle.codes();
    Integer sum = codes.empty() ? prices.total(puzzle.tally) : 0;
    Integer earlier;
    for (const Code& code : codes) {
      const Line line{code, code.value(), prices.presses(code), earlier, &code == &codes.back()};
      sum += complexity(line, prices);
      earlier += line.presses;
    }
    return sum;
  };
}

/// For solvers that get the cost of some door moves wrong.
Sum per_move(std::function<Integer(Move, const Integer&)> cost) {
  return [cost = std::move(cost)](const Puzzle& puzzle, const Prices& prices, Robots) {
    return puzzle.tally.weighted_sum([&](Move move) { return cost(move, prices.door_cost(move)); });
  };
}

/// To the nearest number of so many significant bits, ties to even.
Integer rounded(const Integer& number, unsigned precision) {
  const auto bits = static_cast<mp_bitcnt_t>(mpz_sizeinbase(number.get_mpz_t(), 2));
  if (bits <= precision) return number;
  const mp_bitcnt_t lost = bits - precision;
  const Integer half = Integer(1) << (lost - 1);
  return (number + half - 1 + mpz_tstbit(number.get_mpz_t(), lost)) >> lost << lost;
}

void add_number_type_mistakes(List& list) {
  for (const unsigned bits : {31U, 32U, 63U, 64U}) {
    const Integer largest = (Integer(1) << bits) - 1;
    const std::string cap = formatted("at 2^{} - 1, the largest that its type holds", bits);
    constexpr std::string_view remedy = "use a wider integer, and a larger start for its minimum";
    list.add("saturation", "stops the total " + cap, remedy,
             [=](const Puzzle& puzzle, const Prices& prices, Robots) {
               return Integer(std::min(largest, prices.total(puzzle.tally)));
             });
    list.add("saturation", "stops a code's presses " + cap, remedy,
             per_code([=](const Line& line, const Prices&) {
               return Integer(line.value * std::min(largest, line.presses));
             }));
    list.add("saturation", "stops a move's presses " + cap, remedy,
             per_move([=](Move, const Integer& cost) { return std::min(largest, cost); }));
  }
  for (const unsigned precision : {24U, 53U}) {
    list.add(
        "floating-point", formatted("rounds the total to a float of {} bits' precision", precision),
        "count in integers throughout", [=](const Puzzle& puzzle, const Prices& prices, Robots) {
          return rounded(prices.total(puzzle.tally), precision);
        });
  }
}

void add_summing_mistakes(List& list) {
  list.add("presses-only", "adds up the presses alone", "multiply each code's presses by its value",
           per_code([](const Line& line, const Prices&) { return line.presses; }));
  list.add("last-code-skipped", "leaves out the last code",
           "read the last line even when no line end follows it",
           per_code([](const Line& line, const Prices&) {
             return Integer(line.value * (line.is_last ? 0 : line.presses));
           }));
  list.add("last-code-only", "keeps only the last code's complexity", "add the complexities up",
           per_code([](const Line& line, const Prices&) {
             return Integer(line.value * (line.is_last ? line.presses : 0));
           }));
  list.add("presses-carried-over", "adds each code's presses to those of the codes before it",
           "start each code's count at 0", per_code([](const Line& line, const Prices&) {
             return Integer(line.value * (line.earlier_presses + line.presses));
           }));
  list.add("part-1-added", "leaves part 1's total in the sum",
           "start the sum at 0 again for part 2",
           [](const Puzzle& puzzle, const Prices& prices, Robots robots) {
             return Integer(prices.total(puzzle.tally) +
                            (robots == part_1 ? 0 : total(puzzle.tally, part_1)));
           });
}

void add_counting_mistakes(List& list) {
  const auto without = [](Key Move::*end) {
    return per_move(
        [=](Move move, const Integer& cost) { return move.*end == Key::activate ? 0 : cost; });
  };
  const auto off_by = [](int error) {
    return per_move([=](Move move, const Integer& cost) {
      return Integer(cost + (move.to == Key::activate ? error : 0));
    });
  };
  list.add("first-move-skipped", "leaves out each code's first move",
           "start every code with the door's arm on A", without(&Move::from));
  list.add("last-move-skipped", "leaves out each code's final A",
           "type the A as well as the digits", without(&Move::to));
  list.add("length-off-by-one", "counts one press too many for each code",
           "not count the A that the arm starts on, or a line end", off_by(1));
  list.add("length-off-by-one", "counts one press too few for each code",
           "count keys, not the pairs between them", off_by(-1));
  list.add("repeated-route-once",
           "counts a route only once when a code takes it twice, as 258A takes ^A",
           "add to a route's count, not set it to 1",
           per_code([](const Line& line, const Prices& prices) {
             std::set<std::string_view> seen;
             Integer presses;
             line.code.for_each_move([&](Move move) {
               if (seen.insert(prices.door_route(move).keys()).second)
                 presses += prices.door_cost(move);
             });
             return Integer(line.value * presses);
           }));
}

Integer sum_of_values(const Tally& tally) {
  return tally.weighted_sum([](Move move) { return move.to == Key::activate ? 1 : 0; });
}

void add_constant_length(List& list, std::span<const Observation> observations) {
  const Observation& first = observations.front();
  const Integer values = sum_of_values(first.puzzle.tally);
  if (values == 0 || first.total % values != 0) return;
  const Integer length = first.total / values;

  // One total is a multiple by chance too often, unless the length is one that the solver has met.
  const auto holds_it = [&](const Puzzle& puzzle) {
    return std::ranges::any_of(puzzle.codes(),
                               [&](Code code) { return presses(code, list.robots) == length; });
  };
  const bool is_met = first.puzzle.tally.code_count() > 1 &&
                      (holds_it(first.puzzle) || holds_it(Puzzle::read(example_codes)));
  if (observations.size() == 1 && !is_met) return;
  list.add("constant-length", "counts the same number of presses for every code",
           "work each code's presses out; look for a stub, or a memo whose key leaves the code out",
           [=](const Puzzle& puzzle, const Prices&, Robots) {
             return Integer(length * sum_of_values(puzzle.tally));
           });
}

Sum with_slip_at(std::size_t robot, const Replacement& slip) {
  return [=](const Puzzle& puzzle, const Prices& unharmed, Robots robots) {
    if (robot > robots.count) return unharmed.total(puzzle.tally);
    const Routes<Route> routes = routes_with({slip});
    CostEngine slipping(routes, level_at(Robots{robots.count - robot}));
    slipping.add_robot();
    Prices prices = Prices::from_level(slipping.level());
    for (std::size_t nearer = 1; nearer < robot; ++nearer) prices.add_robot();
    return prices.total(puzzle.tally);
  };
}

}  // namespace

std::vector<Explanation> other_mistakes(std::span<const Observation> observations, Robots robots) {
  List list{robots};
  add_summing_mistakes(list);
  add_counting_mistakes(list);
  add_constant_length(list, observations);
  add_number_type_mistakes(list);
  return list.mistakes;
}

std::vector<Explanation> one_level_slips(Robots robots) {
  List list{robots};
  for (std::size_t robot = 1; robot <= robots.count; ++robot) {
    // A chain's two ends are where solvers have special cases.
    if (robot > 2 && robot + 2 <= robots.count) continue;
    directional_pad.for_each_move([&](Move move) {
      for (const Route route : direct_routes(directional_pad, move)) {
        const Replacement slip{&directional_pad, move, route};
        if (route == slip.best()) continue;
        list.add("one-level-slip",
                 formatted("takes robot {} alone from {} by {}, not {}", robot, to_string(move),
                           route.keys(), slip.best().keys()),
                 "choose routes in the same way for every robot", with_slip_at(robot, slip));
      }
    });
  }
  return list.mistakes;
}

}  // namespace keypad
