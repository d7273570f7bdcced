#include "keypad/diagnosis.hpp"

#include "support/planted.hpp"
#include "support/testing.hpp"

using namespace keypad;
using support::entry;
using support::Table;
using support::table_of;
using support::TableSolver;

namespace {

Diagnosis diagnose_codes(const std::vector<std::string>& codes, const Integer& answer,
                         std::size_t robots) {
  return diagnose(Puzzle::read(support::lines_of(codes)), answer, Robots{robots});
}

void check_complete(const Explanation& explanation, const std::vector<std::string>& codes,
                    const Integer& answer, std::size_t meant) {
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
  const auto wrapped = [&](const Integer& number) {
    return explanation.wrap_bits ? Integer(number % (Integer(1) << *explanation.wrap_bits))
                                 : number;
  };
  const Integer on_example =
      TableSolver(table).total(oracle::example, meant == 2 ? explanation.robots.count : 2);
  CHECK(explanation.passes_example == (wrapped(on_example) == 126384));

  const TestCase& test = explanation.test;
  if (test.code.empty()) {
    CHECK(explanation.example);
    return;
  }
  if (codes.size() <= Puzzle::most_kept_codes) CHECK(std::ranges::count(codes, test.code) == 0);
  CHECK(test.right == oracle::presses(test.code, test.robots.count));
  CHECK(test.wrong != test.right);
  CHECK(test.wrong == (table.empty()
                           ? wrapped(oracle::presses(test.code, explanation.robots.count))
                           : TableSolver(table).presses(test.code, test.robots.count + 1)));
}

/// A solver that takes arrows in a fixed order, and may not mind the gap.
void plant_order(Table& table, const Pad& pad, std::string order, bool minds_gap) {
  const std::string reversed(order.rbegin(), order.rend());
  for (const Move move : pad.moves()) {
    const Route route = grouped_route(pad, move, order);
    const bool turns = minds_gap && crosses_gap(pad, move, route);
    table[entry(pad, move)] = (turns ? grouped_route(pad, move, reversed) : route).keys();
  }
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
  for (const Explanation& mistake : diagnosis.others) found.emplace_back(mistake.kind);
  return found;
}

}  // namespace

TEST_CASE("the published wrong total is right-before-up on both pads") {
  const Diagnosis diagnosis = diagnose_codes(oracle::example, 175396398527088_mpz, 25);
  CHECK(diagnosis.direction == Diagnosis::Direction::high);
  REQUIRE(diagnosis.explanations.size() == 1);
  CHECK(table_of(diagnosis.explanations[0]) == Table{{"dvA", ">^A"}, {"n29", ">^^A"}});
  CHECK(diagnosis.explanations[0].passes_example);
  CHECK(diagnosis.explanations[0].test.robots.count == 4);
}

TEST_CASE("planted mistakes are found, and each explanation is complete and minimal") {
  support::Random random(11);
  for (std::size_t round = 0; round < 30; ++round) {
    const auto codes = support::random_codes(random, round == 0 ? 500 : 5);
    const std::size_t meant = round % 10 == 9 ? 100 : 25;
    const Integer answer =
        TableSolver(random_mistakes(random)).total(codes, meant - 2 + random() % 5);
    const Diagnosis diagnosis = diagnose_codes(codes, answer, meant);
    CAPTURE(round, answer.get_str());
    CHECK(diagnosis.explanations.empty() == (answer == oracle::total(codes, meant)));
    for (const Explanation& explanation : diagnosis.explanations)
      check_complete(explanation, codes, answer, meant);
  }
}

TEST_CASE("single mistakes are found in part 1 too") {
  const std::vector<std::string> codes{"140A", "671A", "382A", "907A", "259A"};
  const std::vector<Table> mistakes{
      {{"n1A", "v>>A"}}, {{"dA<", "<v<A"}}, {{"d<A", ">^>A"}},
      {{"nA1", "<<^A"}}, {{"n40", "vv>A"}}, {{"n67", "^<<A"}, {"n38", "^^<A"}, {"nA2", "^<A"}}};
  for (const Table& table : mistakes) {
    const Integer answer = TableSolver(table).total(codes, 2);
    const Diagnosis diagnosis = diagnose_codes(codes, answer, 2);
    CAPTURE(table.begin()->first);
    REQUIRE(answer != oracle::total(codes, 2));
    CHECK_FALSE(diagnosis.explanations.empty());
    for (const Explanation& explanation : diagnosis.explanations)
      check_complete(explanation, codes, answer, 2);
  }
}

TEST_CASE("wrap-around, and the example in place of the input") {
  const std::vector<std::string> codes{"140A", "671A", "382A", "907A", "259A"};
  const auto first = [&](const Integer& answer, std::size_t robots) {
    const Diagnosis diagnosis = diagnose_codes(codes, answer, robots);
    REQUIRE_FALSE(diagnosis.explanations.empty());
    check_complete(diagnosis.explanations[0], codes, answer, robots);
    return diagnosis.explanations[0];
  };
  const Integer low_half = oracle::total(codes, 25) % (Integer(1) << 32);
  CHECK(first(low_half, 25).wrap_bits == 32U);
  CHECK(first(low_half, 2).robots == part_2);
  CHECK(first(low_half - (Integer(1) << 32), 25).wrap_bits == 32U);
  CHECK(first(oracle::total(codes, 50) % (Integer(1) << 64), 50).wrap_bits == 64U);
  CHECK(first(154115708116294_mpz, 25).example);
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
  check_complete(diagnosis.explanations[0], codes, answer, 25);
}

TEST_CASE("mistakes that are not routes") {
  const auto kinds_for = [](const Integer& answer, std::size_t robots) {
    return kinds(diagnose_codes(oracle::example, answer, robots));
  };
  using Kinds = std::vector<std::string>;
  CHECK(kinds_for(68 + 60 + 68 + 64 + 64, 2) == Kinds{"presses-only"});
  CHECK(kinds_for(126384 - 64 * 379, 2) == Kinds{"last-code-skipped"});
  CHECK(kinds_for(126384 + 29 + 980 + 179 + 456 + 379, 2) == Kinds{"length-off-by-one"});
  CHECK(kinds_for(64 * 379, 2) == Kinds{"last-code-only"});
  CHECK(kinds_for(2 * 126384, 2) == Kinds{"counted-twice"});
  CHECK(kinds_for(68 * (29 + 980 + 179 + 456 + 379), 2) == Kinds{"constant-length"});
  CHECK(kinds_for(68 * 29 + 128 * 980 + 196 * 179 + 260 * 456 + 324 * 379, 2) ==
        Kinds{"presses-carried-over"});
  CHECK(kinds_for(oracle::total(oracle::example, 25) + 126384, 25) == Kinds{"part-1-added"});
  Integer without_first;
  Integer without_last;
  for (const std::string& code : oracle::example) {
    without_first +=
        (oracle::presses(code, 25) - oracle::presses(code.substr(0, 1), 25)) * std::stoi(code);
    without_last += oracle::presses(code.substr(0, 3), 25) * std::stoi(code);
  }
  CHECK(kinds_for(without_first, 25) == Kinds{"first-move-skipped"});
  CHECK(kinds_for(without_last, 25) == Kinds{"last-move-skipped"});
  // 456A goes right twice, by the route of 2 to 3.
  const Integer twice = oracle::presses("23", 25) - oracle::presses("2", 25);
  CHECK(kinds_for(oracle::total(oracle::example, 25) - twice * 456, 25) ==
        Kinds{"repeated-route-once"});
  CHECK(kinds_for(2147483647, 25) == Kinds{"saturation"});
  CHECK(kinds_for(static_cast<double>(static_cast<float>(154115708116294.0)), 25) ==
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

TEST_CASE("mistakes of different kinds combine") {
  const std::vector<std::string> codes{"140A", "671A", "382A", "907A", "259A"};
  const Table table{{"dvA", ">^A"}, {"n38", "^^<A"}};
  const auto first = [&](const Integer& answer) {
    return diagnose_codes(codes, answer, 25).explanations.at(0);
  };

  const Explanation with_count = first(oracle::total(codes, 24) + oracle::total(codes, 2));
  CHECK(with_count.kind == "part-1-added");
  CHECK(with_count.robots == Robots{24});
  const Explanation with_routes =
      first(TableSolver(table).total(codes, 25) + TableSolver(table).total(codes, 2));
  CHECK(with_routes.kind == "part-1-added");
  CHECK(table_of(with_routes) == table);
  const Explanation wrapped =
      first((oracle::total(codes, 25) + oracle::total(codes, 2)) % (Integer(1) << 32));
  CHECK(wrapped.kind == "part-1-added");
  CHECK(wrapped.wrap_bits == 32U);
}

TEST_CASE("what is said of counts and wrap-around holds for the solver described") {
  support::Random random(14);
  for (std::size_t round = 0; round < 24; ++round) {
    const auto codes = support::puzzle_input(random);
    const std::size_t meant = round % 2 == 0 ? 2 : 25;
    Integer answer = oracle::total(codes, meant + (round % 4 < 2 ? 1 : 0UZ - 1));
    if (meant == 25 && round % 3 == 0) answer %= Integer(1) << 32;
    const Diagnosis diagnosis = diagnose_codes(codes, answer, meant);
    REQUIRE_FALSE(diagnosis.explanations.empty());
    for (const Explanation& explanation : diagnosis.explanations)
      check_complete(explanation, codes, answer, meant);
  }
}

TEST_CASE("a typo is found with 25 robots, and its code with 2") {
  using enum support::Slip;
  support::Random random(15);
  CHECK(support::score_typos(random, 20, 25, {wrong_arrow, missing_arrow, extra_arrow})
            .some_name_it == 20);
  const support::TypoScore score =
      support::score_typos(random, 20, 2, {wrong_arrow, missing_arrow, extra_arrow});
  CHECK(score.code_named >= 18);
  CHECK(score.only_innocent == 0);
}

TEST_CASE("each candidate move gets a test that makes no other") {
  const Diagnosis diagnosis = diagnose_codes(oracle::example, 126384 + 456, 2);
  REQUIRE(diagnosis.codes.size() == 1);
  CHECK(diagnosis.codes[0].code == "456A");
  REQUIRE(diagnosis.candidates.size() == 4);
  for (const Diagnosis::Candidate& candidate : diagnosis.candidates) {
    CHECK(candidate.test_presses == oracle::presses(candidate.test_code, 2));
    for (const Diagnosis::Candidate& other : diagnosis.candidates) {
      const std::string move{symbol(other.move.from), symbol(other.move.to)};
      CHECK((('A' + candidate.test_code).contains(move)) == (&other == &candidate));
    }
  }
}

TEST_CASE("chance numbers are seldom explained at 2 robots, and never at 25", "[rates]") {
  support::Random random(12);
  CHECK(support::score_chance(random, 100, 2) < 3);
  CHECK(support::score_chance(random, 15, 25) == 0);
}

TEST_CASE("without a robot count, both parts are tried") {
  const Diagnosis wrapped = diagnose(Puzzle::read(example_codes),
                                     oracle::total(oracle::example, 25) % (Integer(1) << 32));
  CHECK(wrapped.robots == part_2);
  CHECK(wrapped.explanations.at(0).wrap_bits == 32U);
  CHECK(diagnose(Puzzle::read(example_codes), 310188).robots == part_1);
}

TEST_CASE("the part meant is the one nearer by ratio") {
  const Tally tally = Puzzle::read(example_codes).tally;
  CHECK(likely_robots(tally, 4400000000_mpz) == part_1);
  CHECK(likely_robots(tally, 4420000000_mpz) == part_2);
  CHECK(likely_robots(tally, -5) == part_2);
}
