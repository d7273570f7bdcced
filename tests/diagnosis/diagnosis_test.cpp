#include "keypad/diagnosis.hpp"

#include <map>

#include "support/testing.hpp"

using namespace keypad;

namespace {

/// Replaced routes by pad and move: "dvA" or "n29".
using Table = std::map<std::string, std::string>;

std::string entry(const Pad& pad, Move move) {
  return {pad.name()[0], symbol(move.from), symbol(move.to)};
}

/// A plain memoized recursion, as people write it, over a table with mistakes in it.
class TableSolver {
 public:
  explicit TableSolver(Table table) : table_(std::move(table)) {}

  Integer presses(const std::string& keys, std::size_t pads, const Pad& pad = numeric_pad) {
    if (pads == 0) return keys.size();
    Integer& sum = memo_[{pad.name()[0] + keys, pads}];
    if (sum != 0) return sum;
    for_each_move(keys, [&](Move move) {
      const auto route =
          table_.try_emplace(entry(pad, move), ordered_route(pad, move).keys()).first;
      sum += presses(route->second, pads - 1, directional_pad);
    });
    return sum;
  }

  Integer total(const std::vector<std::string>& codes, std::size_t robots) {
    Integer sum;
    for (const std::string& code : codes) sum += presses(code, robots + 1) * std::stoi(code);
    return sum;
  }

 private:
  Table table_;
  std::map<std::pair<std::string, std::size_t>, Integer> memo_;
};

Table table_of(const Explanation& explanation) {
  Table table;
  for (const Replacement& route : explanation.routes)
    table[entry(*route.pad, route.move)] = route.typed.keys();
  return table;
}

Diagnosis diagnose_codes(const std::vector<std::string>& codes, const Integer& answer,
                         std::size_t robots) {
  return diagnose(Puzzle::read(support::lines_of(codes)), answer, Robots{robots});
}

void check_complete(const Explanation& explanation, const std::vector<std::string>& codes,
                    const Integer& answer) {
  const auto total_with = [&](const Table& table) {
    return TableSolver(table).total(explanation.example ? oracle::example : codes,
                                    explanation.robots.count);
  };
  const Table table = table_of(explanation);
  const Integer error = total_with(table) - answer;
  CHECK((explanation.wrap_bits ? Integer(error % (Integer(1) << *explanation.wrap_bits)) : error) ==
        0);
  for (const auto& route : table) {
    Table fewer = table;
    fewer.erase(route.first);
    CHECK(total_with(fewer) != total_with(table));
  }
  const TestCase& test = explanation.test;
  CHECK(test.right == oracle::presses(test.code, test.robots.count));
  CHECK(test.wrong != test.right);
  if (!table.empty())
    CHECK(test.wrong == TableSolver(table).presses(test.code, test.robots.count + 1));
}

/// A solver that takes arrows in a fixed order, and may not mind the gap.
void plant_order(Table& table, const Pad& pad, std::string order, bool minds_gap) {
  const std::string reversed(order.rbegin(), order.rend());
  pad.for_each_move([&](Move move) {
    const Route route = grouped_route(pad, move, order);
    const bool turns = minds_gap && crosses_gap(pad, move, route);
    table[entry(pad, move)] = (turns ? grouped_route(pad, move, reversed) : route).keys();
  });
}

Table random_mistakes(support::Random& random) {
  Table table;
  for (const Pad* pad : {&directional_pad, &numeric_pad}) {
    std::string order = "<v^>";
    for (auto turns = random() % 24; turns > 0; --turns) std::ranges::next_permutation(order);
    plant_order(table, *pad, order, random() % 3 != 0);
  }
  if (random() % 4 == 0) table["dA<"] = "<v<A";
  return table;
}

std::vector<std::string> kinds(const Diagnosis& diagnosis) {
  std::vector<std::string> found;
  for (const OtherMistake& mistake : diagnosis.others) found.emplace_back(mistake.kind);
  return found;
}

}  // namespace

TEST_CASE("the published wrong total is right-before-up on both pads") {
  const Diagnosis diagnosis = diagnose_codes(oracle::example, 175396398527088, 25);
  CHECK(diagnosis.direction == Diagnosis::Direction::high);
  REQUIRE(diagnosis.explanations.size() == 1);
  CHECK(table_of(diagnosis.explanations[0]) == Table{{"dvA", ">^A"}, {"n29", ">^^A"}});
  CHECK(diagnosis.explanations[0].passes_example);
  CHECK(diagnosis.explanations[0].test.robots.count == 4);
}

TEST_CASE("planted mistakes are found, and each explanation is complete and minimal") {
  support::Random random(11);
  for (std::size_t round = 0; round < 60; ++round) {
    const auto codes = support::random_codes(random, round == 0 ? 500 : 5);
    const std::size_t meant = round % 10 == 9 ? 100 : 25;
    const Integer answer =
        TableSolver(random_mistakes(random)).total(codes, meant - 2 + random() % 5);
    const Diagnosis diagnosis = diagnose_codes(codes, answer, meant);
    CAPTURE(round, answer.get_str());
    CHECK(diagnosis.explanations.empty() == (answer == oracle::total(codes, meant)));
    for (const Explanation& explanation : diagnosis.explanations)
      check_complete(explanation, codes, answer);
  }
}

TEST_CASE("single mistakes are found in part 1 too") {
  const std::vector<std::string> codes{"140A", "671A", "382A", "907A", "259A"};
  const std::vector<Table> mistakes{
      {{"dA<", "<<vA"}}, {{"dA<", "<v<A"}}, {{"d<A", ">^>A"}},
      {{"nA1", "<<^A"}}, {{"n40", "vv>A"}}, {{"n67", "^<<A"}, {"n38", "^^<A"}, {"nA2", "^<A"}}};
  for (const Table& table : mistakes) {
    const Integer answer = TableSolver(table).total(codes, 2);
    const Diagnosis diagnosis = diagnose_codes(codes, answer, 2);
    CAPTURE(table.begin()->first);
    CHECK(diagnosis.explanations.empty() == (answer == oracle::total(codes, 2)));
    for (const Explanation& explanation : diagnosis.explanations)
      check_complete(explanation, codes, answer);
  }
}

TEST_CASE("wrap-around, and the example in place of the input") {
  const std::vector<std::string> codes{"140A", "671A", "382A", "907A", "259A"};
  const auto first = [&](const Integer& answer, std::size_t robots) {
    const Diagnosis diagnosis = diagnose_codes(codes, answer, robots);
    REQUIRE_FALSE(diagnosis.explanations.empty());
    check_complete(diagnosis.explanations[0], codes, answer);
    return diagnosis.explanations[0];
  };
  const Integer low_half = oracle::total(codes, 25) % (Integer(1) << 32);
  CHECK(first(low_half, 25).wrap_bits == 32U);
  CHECK(first(low_half, 2).robots == part_2);
  CHECK(first(low_half - (Integer(1) << 32), 25).wrap_bits == 32U);
  CHECK(first(oracle::total(codes, 50).get_ui(), 50).wrap_bits == 64U);
  CHECK(first(154115708116294, 25).example);
  CHECK(first(126384, 2).example);
}

TEST_CASE("a correct search on the door's pad over mistaken directional routes") {
  const auto codes = support::all_puzzle_codes();
  TableSolver mistaken({{"dAv", "v<A"}, {"d>^", "^<A"}, {"dA<", "<v<A"}});
  Integer answer;
  for (const std::string& code : codes) {
    for_each_move(code, [&](Move move) {
      std::set<Integer> costs;
      for (const Route route : searched_routes.numeric[move]) {
        costs.insert(mistaken.presses(std::string(route.keys()), 25, directional_pad));
      }
      answer += *costs.begin() * std::stoi(code);
    });
  }
  const Diagnosis diagnosis = diagnose_codes(codes, answer, 25);
  REQUIRE_FALSE(diagnosis.explanations.empty());
  check_complete(diagnosis.explanations[0], codes, answer);
}

TEST_CASE("mistakes that are not routes") {
  const auto kinds_for = [](const Integer& answer, std::size_t robots) {
    return kinds(diagnose_codes(oracle::example, answer, robots));
  };
  using Kinds = std::vector<std::string>;
  CHECK(kinds_for(68 + 60 + 68 + 64 + 64, 2) == Kinds{"presses-only"});
  CHECK(kinds_for(126384 - 64 * 379, 2) == Kinds{"last-code-skipped"});
  CHECK(kinds_for(126384 + 29 + 980 + 179 + 456 + 379, 2) == Kinds{"length-off-by-one"});
  CHECK(kinds_for(2147483647, 25) == Kinds{"saturation"});
  CHECK(kinds_for(static_cast<double>(static_cast<float>(154115708116294)), 25) ==
        Kinds{"floating-point"});

  // Robot 1 alone goes from A to v by v<A: spell its routes out, and price those correctly.
  Integer slipped;
  for (const std::string& code : oracle::example) {
    for_each_move(code, [&](Move door_move) {
      for_each_move(ordered_routes.numeric[door_move].keys(), [&](Move move) {
        const std::string route(move == Move{Key::activate, Key::down}
                                    ? "v<A"
                                    : ordered_routes.directional[move].keys());
        slipped += TableSolver({}).presses(route, 24, directional_pad) * std::stoi(code);
      });
    });
  }
  CHECK(kinds_for(slipped, 25) == Kinds{"one-level-slip"});
}

TEST_CASE("chance numbers are seldom explained at 2 robots, and never at 25") {
  support::Random random(12);
  const auto explained = [&](std::size_t robots, int trials) {
    int count = 0;
    for (int trial = 0; trial < trials; ++trial) {
      const auto codes = support::random_codes(random, 5);
      const Word right = oracle::total(codes, robots).get_ui();
      const Word guess = (right - right / 10 + random() % (right / 5)) / 2 * 2;
      count += diagnose_codes(codes, guess, robots).is_explained() ? 1 : 0;
    }
    return count;
  };
  CHECK(explained(2, 300) < 3);
  CHECK(explained(25, 40) == 0);
}

TEST_CASE("the part meant is the one nearer by ratio") {
  const Tally tally = Puzzle::read(example_codes).tally;
  CHECK(likely_robots(tally, 4'400'000'000) == part_1);
  CHECK(likely_robots(tally, 4'420'000'000) == part_2);
  CHECK(likely_robots(tally, -5) == part_2);
}
