// Mistakes that are not a choice of routes, as rare as they are among public solvers.
#include "diagnosis/mistakes.hpp"

namespace keypad {
namespace {

constexpr Rarity seen_often = 4;  // in about one wrong solver of twenty
constexpr Rarity seen_seldom = 6;
constexpr Rarity example_rarity = 8;

using Codes = std::span<const Code>;
using Mistakes = std::vector<Mistake>;

Integer sum_of_values(const Puzzle& puzzle) {
  return puzzle.tally.weighted_sum([](Move move) { return move.to == Key::activate ? 1 : 0; });
}

/// For solvers that count a code's presses `times(codes)` times, where `codes` are it and those
/// after it. They need the codes, and without them are right.
SumOf weighing(Integer (*times)(Codes)) {
  return [=](const Puzzle& puzzle) {
    const std::vector<Code> codes = puzzle.codes();
    Sum sum = codes.empty() ? Model().sum(puzzle) : Sum();
    for (Codes rest = codes; !rest.empty(); rest = rest.subspan(1))
      rest[0].for_each_move([&](Move move) { sum.weights.emplace_back(move, times(rest)); });
    return sum;
  };
}

/// For solvers that add something to the right total.
SumOf adding(const std::function<Integer(const Puzzle&)>& extra) {
  return [=](const Puzzle& puzzle) { return Sum{Model().sum(puzzle).weights, extra(puzzle)}; };
}

/// For solvers whose totals are not linear in the door's costs.
SumOf giving(const std::function<Integer(const Puzzle&)>& total) {
  return [=](const Puzzle& puzzle) { return Sum{{}, total(puzzle)}; };
}

Mistakes misweighed_codes(Observations observations) {
  const Mistake presses_only =
      wrong_sum(seen_seldom, "presses-only",
                "adds up the presses alone. It should multiply each code's presses by its value.",
                weighing([](Codes) { return Integer(1); }));
  const auto is_one_code = [](const Observation& each) {
    return each.puzzle.tally.code_count() == 1;
  };
  if (std::ranges::all_of(observations, is_one_code)) return {presses_only};
  return {
      presses_only,
      wrong_sum(seen_seldom, "counted-twice",
                "counts every code twice. It should read and add each once.",
                weighing([](Codes rest) { return Integer(2 * rest[0].value()); })),
      wrong_sum(seen_seldom, "last-code-skipped",
                "leaves out the last code. It should read the last line even when no line end "
                "follows it.",
                weighing([](Codes rest) { return rest.size() > 1 ? rest[0].value() : 0; })),
      wrong_sum(seen_often, "last-code-only",
                "keeps only the last code's complexity. It should add the complexities up.",
                weighing([](Codes rest) { return rest.size() == 1 ? rest[0].value() : 0; })),
      wrong_sum(seen_seldom, "presses-carried-over",
                "adds each code's presses to those of the codes before it. It should start each "
                "code's count at 0.",
                weighing([](Codes rest) { return sum_of_values(Puzzle::of(rest)); }))};
}

Sum counting_each_route_once(const Puzzle& puzzle) {
  Sum sum = Model().sum(puzzle);
  for (const Code code : puzzle.codes()) {
    std::set<std::string_view> seen;
    code.for_each_move([&](Move move) {
      if (!seen.insert(ordered_routes.numeric[move].keys()).second)
        sum.weights.emplace_back(move, -code.value());
    });
  }
  return sum;
}

SumOf without_moves(Key Move::* end_on_a) {
  return [=](const Puzzle& puzzle) {
    Sum sum = Model().sum(puzzle);
    std::erase_if(sum.weights, [&](auto& term) { return term.first.*end_on_a == Key::activate; });
    return sum;
  };
}

Mistakes miscounted_moves() {
  return {
      wrong_sum(
          seen_seldom, "first-move-skipped",
          "leaves out each code's first move. It should start every code with the door's arm on A.",
          without_moves(&Move::from)),
      wrong_sum(seen_seldom, "last-move-skipped",
                "leaves out each code's final A. It should type the A as well as the digits.",
                without_moves(&Move::to)),
      wrong_sum(seen_often, "length-off-by-one",
                "counts one press too many for each code. It should not count the A that the arm "
                "starts on, or a line end.",
                adding(sum_of_values)),
      wrong_sum(seen_often, "length-off-by-one",
                "counts one press too few for each code. It should count keys, not the pairs "
                "between them.",
                adding([](const Puzzle& puzzle) { return Integer(-sum_of_values(puzzle)); })),
      wrong_sum(seen_seldom, "repeated-route-once",
                "counts a route only once when a code takes it twice, as 258A takes ^A. It should "
                "add to a route's count, not set it to 1.",
                counting_each_route_once)};
}

/// Part 1 may be solved by code of its own, or by the same routes.
Mistakes part_1_added(Robots meant) {
  if (meant == part_1) return {};
  const Mistake right =
      wrong_sum(seen_often, "part-1-added",
                "leaves part 1's total in the sum. It should start the sum at 0 again for part 2.",
                adding([](const Puzzle& puzzle) { return total(puzzle.tally, part_1); }));
  const auto by_own_routes = [](Model& model) {
    model.kind = "part-1-added";
    model.adds_part_1 = true;
  };
  return {right, {seen_often, {}, by_own_routes, right.habit}};
}

/// To the nearest number of so many significant bits, ties to even.
Integer rounded(const Integer& number, unsigned precision) {
  const auto bits = static_cast<mp_bitcnt_t>(mpz_sizeinbase(number.get_mpz_t(), 2));
  if (bits <= precision) return number;
  const mp_bitcnt_t lost = bits - precision;
  const Integer half = Integer(1) << (lost - 1);
  return (number + half - 1 + mpz_tstbit(number.get_mpz_t(), lost)) >> lost << lost;
}

Mistakes narrow_types(Robots meant) {
  Mistakes mistakes;
  const Prices prices = Prices::from_level(level_at(meant));
  for (const unsigned bits : {31U, 32U, 63U, 64U}) {
    const auto capped = [=](const Integer& n) {
      return std::min<Integer>((Integer(1) << bits) - 1, n);
    };
    const auto stops = [&](std::string_view what, const auto& total) {
      const std::string habit = formatted(
          "stops {} at 2^{} - 1, the largest that its type holds. It should "
          "use a wider integer, and a larger start for its minimum.",
          what, bits);
      mistakes.push_back(wrong_sum(seen_seldom, "saturation", habit, giving(total)));
    };
    stops("the total", [=](const Puzzle& puzzle) { return capped(prices.total(puzzle.tally)); });
    stops("a code's presses", [=](const Puzzle& puzzle) {
      Integer sum = puzzle.codes().empty() ? prices.total(puzzle.tally) : 0;
      for (const Code code : puzzle.codes()) sum += code.value() * capped(prices.presses(code));
      return sum;
    });
    stops("a move's presses", [=](const Puzzle& puzzle) {
      return puzzle.tally.weighted_sum([&](Move move) { return capped(prices.door_cost(move)); });
    });
  }
  for (const unsigned bits : {24U, 53U}) {
    mistakes.push_back(wrong_sum(
        seen_seldom, "floating-point",
        formatted("rounds the total to a float of {} bits' precision. It should count in integers.",
                  bits),
        giving([=](const Puzzle& puzzle) { return rounded(prices.total(puzzle.tally), bits); })));
  }
  return mistakes;
}

Mistakes constant_total(Observations observations) {
  const auto has_other_codes = [&](const Observation& other) {
    return sum_of_values(other.puzzle) != sum_of_values(observations[0].puzzle);
  };
  if (std::ranges::none_of(observations, has_other_codes)) return {};
  return {
      wrong_sum(seen_often, "constant",
                "gives the same number whatever the codes. It should work the total out from them.",
                giving([number = observations[0].total](const Puzzle&) { return number; }))};
}

Mistakes constant_length(Observations observations, Robots meant) {
  const Observation& first = observations.front();
  const Integer values = sum_of_values(first.puzzle);
  if (values == 0 || first.total % values != 0) return {};
  const Integer length = first.total / values;

  // One total is a multiple by chance too often, unless the length is one that the solver has met.
  std::vector<Code> met = first.puzzle.codes();
  met.append_range(Puzzle::example().codes());
  const bool is_met = first.puzzle.tally.code_count() > 1 &&
                      contains(met, length, [&](Code code) { return presses(code, meant); });
  if (observations.size() == 1 && !is_met) return {};
  return {wrong_sum(
      seen_often, "constant-length",
      "counts the same number of presses for every code. It should work each code's "
      "presses out; look for a stub, or a memo whose key leaves the code out.",
      giving([=](const Puzzle& puzzle) { return Integer(length * sum_of_values(puzzle)); }))};
}

Mistakes reads_the_example(Observations observations, Robots meant) {
  const Tally& tally = observations.front().puzzle.tally;
  if (observations.size() > 1 || total(tally, meant) == total(Puzzle::example().tally, meant))
    return {};
  const auto change = [](Model& model) { model.example = true; };
  return {{example_rarity, {}, change, "reads the example's codes. It should read your input."}};
}

Mistake slip_at(std::size_t robot, const Replacement& slip, Robots meant) {
  const Routes<Route> routes = routes_with({slip});
  CostEngine slipping(routes, level_at(Robots{meant.count - robot}));
  slipping.add_robot();
  Prices prices = Prices::from_level(slipping.level());
  for (std::size_t nearer = 1; nearer < robot; ++nearer) prices.add_robot();
  return wrong_sum(seen_seldom, "one-level-slip",
                   formatted("takes robot {} alone from {} by {}, not {}. It should choose routes "
                             "in the same way for every robot.",
                             robot, slip.move, slip.typed, slip.best()),
                   giving([=](const Puzzle& puzzle) { return prices.total(puzzle.tally); }));
}

}  // namespace

Rarity rarity_of_count(Robots used, Robots meant) {
  const auto [fewer, more] = std::minmax(used.count, meant.count);
  if (more - fewer <= 2) return 2 * static_cast<Rarity>(more - fewer);
  // Any other count is so unlikely that it leaves room for little else.
  return used == part_1 || used == part_2 ? 5 : 22;
}

Mistake wrong_count(Robots used, Robots meant) {
  return {rarity_of_count(used, meant),
          {},
          [=](Model& model) { model.robots = used; },
          formatted("runs {} where it should run {}. Count only the robots on directional pads: "
                    "not the door's robot, and not the person.",
                    used, meant.count)};
}

Mistake wraps_round(unsigned bits, std::size_t observations) {
  return {bits == 32 && observations == 1 ? 18 : seen_often,
          {},
          [=](Model& model) { model.wrap_bits = bits; },
          formatted("wraps round at {} bits. It should keep counts and totals in {}.", bits,
                    bits == 32 ? "64 bits or more" : "big integers")};
}

Mistake wrong_sum(Rarity rarity, std::string_view kind, std::string habit, SumOf sum) {
  const auto change = [kind, sum = std::move(sum)](Model& model) {
    model.kind = kind;
    model.own_sum = sum;
  };
  return {rarity, {}, change, std::move(habit)};
}

Mistakes wrong_sums(Observations observations, Robots meant) {
  Mistakes all = misweighed_codes(observations);
  for (const Mistakes& more :
       {miscounted_moves(), part_1_added(meant), narrow_types(meant), constant_total(observations),
        constant_length(observations, meant), reads_the_example(observations, meant)})
    all.append_range(more);
  return all;
}

Mistakes one_level_slips(Robots meant) {
  Mistakes mistakes;
  for (std::size_t robot = 1; robot <= meant.count; ++robot) {
    // A chain's two ends are where solvers have special cases.
    if (robot > 2 && robot + 2 <= meant.count) continue;
    for (const Move move : directional_pad.moves()) {
      for (const Route route : direct_routes(directional_pad, move)) {
        const Replacement slip{&directional_pad, move, route};
        if (route != slip.best()) mistakes.push_back(slip_at(robot, slip, meant));
      }
    }
  }
  return mistakes;
}

}  // namespace keypad
