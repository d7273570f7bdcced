#include "keypad/measure.hpp"

#include "support/planted.hpp"
#include "support/testing.hpp"

using namespace keypad;
using support::measure_solver;
using Codes = std::vector<std::string>;

namespace {

/// A right solver, but for so many presses more wherever `keys` follow one another.
support::TotalOf with_extra(const std::string& keys, int extra) {
  return [=](const Codes& codes, std::size_t robots) {
    Integer sum = oracle::total(codes, robots);
    for (const std::string& code : codes) {
      if (('A' + code).contains(keys)) sum += extra * std::stoi(code);
    }
    return sum;
  };
}

}  // namespace

TEST_CASE("trials hold every code, the puzzle-shaped ones first, and soon make every move") {
  for (const Word seed : {0U, 1U, 2U}) {
    const std::vector<Trial> trials = deal_trials(seed);
    std::set<std::string> codes;
    std::set<std::string> early_moves;
    for (std::size_t i = 0; i < trials.size(); ++i) {
      for (const Code code : trials[i]) {
        const std::string keys = 'A' + code.keys();
        codes.insert(keys);
        CHECK((std::set(keys.begin(), keys.end()).size() == 4) == (i < 144));
        for (std::size_t at = 0; at < 4 && (i < 11 || i == 144 || i == 145); ++at)
          early_moves.insert(keys.substr(at, 2));
      }
    }
    CHECK(codes.size() == 1000);
    CHECK(early_moves.size() == 120);
  }
  CHECK(deal_trials(1) != deal_trials(2));
}

TEST_CASE("planted faults are listed exactly", "[rates]") {
  support::Random random(16);
  CHECK(support::score_measuring(random, 8) == 8);
  CHECK(support::score_measuring(random, 4, true) == 4);
}

TEST_CASE(
    "a fault on the directional pad that no table has is put there, with a code that shows it") {
  // It leaves out the move from A at the start of every door route.
  support::TableSolver right({});
  const auto presses = [&](const std::string& code) {
    Integer sum = oracle::presses(code, 2);
    for_each_move(code, [&](Move move) {
      sum -= right.presses(std::string(ordered_routes.numeric[move].keys().substr(0, 1)), 2,
                           directional_pad);
    });
    return sum;
  };
  const auto total_of = [&](const Codes& codes, std::size_t /*robots*/) {
    Integer sum;
    for (const std::string& code : codes) sum += presses(code) * std::stoi(code);
    return sum;
  };
  const Diagnosis diagnosis = measure_solver(total_of, {part_1}).findings.at(0).diagnosis;
  CHECK(diagnosis.explanations.empty());
  CHECK(diagnosis.others.at(0).kind == "directional-pad");
  CHECK(diagnosis.others[0].test.wrong == presses(diagnosis.others[0].test.code));
}

TEST_CASE(
    "it is put there too if each code's first move is also miscounted, but not for that alone") {
  const auto kinds_with = [](const support::Table& table) {
    support::TableSolver solver(table);
    const auto total_of = [&](const Codes& codes, std::size_t robots) {
      Integer sum = solver.total(codes, robots);
      for (const std::string& code : codes) sum -= (1 + code[0] - '0') * std::stoi(code);
      return sum;
    };
    std::string kinds;
    const Measurement measured = measure_solver(total_of, {part_1});
    for (const Explanation* each : measured.findings.at(0).diagnosis.ranked()) kinds += each->kind;
    return kinds;
  };
  CHECK(kinds_with({{"dA<", "<A"}, {"dvA", ">A"}}) == "directional-pad");
  CHECK(kinds_with({}).empty());
}

TEST_CASE("a fault in all the door's straight routes is not put on the directional pad") {
  support::Table mirrored;
  for (const Move move : numeric_pad.moves()) {
    std::string keys(ordered_route(numeric_pad, move).keys());
    if (keys.find_first_not_of("<A") != std::string::npos) continue;
    std::ranges::replace(keys, '<', '>');
    mirrored[support::entry(numeric_pad, move)] = keys;
  }
  support::TableSolver solver(mirrored);
  const Measurement measured = measure_solver(
      [&](const Codes& codes, std::size_t robots) { return solver.total(codes, robots); },
      {part_2});
  const auto accounts = measured.findings.at(0).diagnosis.ranked();
  CHECK(std::ranges::count(accounts, directional_kind, &Explanation::kind) == 0);
}

TEST_CASE(
    "a slip in all the door's routes is not ruled out where it gives the same kind of totals") {
  const auto presses_twice = [](const Codes& codes, std::size_t robots) {
    Integer sum = oracle::total(codes, robots);
    for (const std::string& code : codes) sum += 4 * std::stoi(code);  // an A more for each move
    return sum;
  };
  const Diagnosis diagnosis = measure_solver(presses_twice, {part_2}).findings.at(0).diagnosis;
  CHECK_THAT(diagnosis.others.at(0).mistakes.at(0).habit, has("all the door's routes"));
}

TEST_CASE("a count that is far over is named") {
  for (const std::size_t count : {31UZ, 50UZ}) {
    const Measurement measured = measure_solver(
        [&](const Codes& codes, std::size_t) { return oracle::total(codes, count); }, {part_2});
    CHECK(measured.findings.at(0).diagnosis.ranked().at(0)->robots == Robots{count});
  }
}

TEST_CASE("totals that are only repeated bear out no fault on the directional pad") {
  const std::vector<Trial> trials = deal_trials(1);
  support::Random random(33);
  std::vector<Observation> runs;
  for (const Trial& trial : std::span(trials).first(10)) {
    const Observation run{Puzzle::of(trial), 250'000 + to_integer(random() % 10'000)};
    runs.insert(runs.end(), {run, run});
  }
  CHECK_FALSE(diagnose(runs, part_1).is_explained());
}

TEST_CASE("a constant is found, and the same figures pasted give the same diagnosis") {
  const Measurement measured =
      measure_solver([](const Codes&, std::size_t) { return 184904; }, {part_1});
  CHECK(measured.findings.at(0).diagnosis.others.at(0).kind == "constant");
  std::vector<Observation> pasted;
  for (const Reading& run : measured.readings)
    pasted.push_back({Puzzle::of(run.trial), run.totals[0].value()});
  CHECK(diagnose(pasted, part_1).others.at(0).kind == "constant");
}

TEST_CASE("both parts get the routes that only the deeper one shows, and a test that was run") {
  const support::Table table{{"dvA", ">^A"}, {"n81", "vv>A"}};
  support::TableSolver solver(table);
  const Measurement measured = measure_solver(
      [&](const Codes& codes, std::size_t robots) { return solver.total(codes, robots); },
      {part_1, part_2});
  REQUIRE(measured.findings.size() == 2);
  for (const Measurement::Finding& finding : measured.findings) {
    const Explanation& explanation = finding.diagnosis.explanations.at(0);
    CHECK(support::table_of(explanation).size() == 2);
    CHECK(support::table_of(explanation).contains("n81"));
    const TestCase& test = explanation.test;
    CHECK(test.right == oracle::presses(test.code, test.robots.count));
    CHECK(test.wrong == solver.presses(test.code, test.robots.count + 1));
    CHECK(std::ranges::any_of(measured.readings, [&](const Reading& run) {
      return std::ranges::count(run.trial, test.code, &Code::keys) > 0;
    }));
  }
}

TEST_CASE("a cost that no route has is still traced to its move") {
  const Measurement measured = measure_solver(with_extra("81", -4), {part_2});
  const Explanation& explanation = measured.findings.at(0).diagnosis.explanations.at(0);
  REQUIRE(explanation.miscounts.size() == 1);
  CHECK(explanation.miscounts[0].move == Move{Key{'8'}, Key{'1'}});
  CHECK(explanation.miscounts[0].extra_presses == -4);
}

TEST_CASE("a fault on one code is blamed on no move") {
  const std::string early = deal_trials(1)[0][0].keys();
  CHECK_FALSE(
      measure_solver(with_extra(early, 2), {part_1}).findings.at(0).diagnosis.is_explained());
}

TEST_CASE("a solver that is not linear gets the two runs that show it") {
  int runs = 0;
  const auto finding_for = [](const support::TotalOf& solver) {
    return measure_solver(solver, {part_1}).findings.at(0);
  };
  const Measurement::Finding restless = finding_for([&](const Codes& codes, std::size_t robots) {
    return Integer(oracle::total(codes, robots) + ++runs);
  });
  CHECK(restless.diagnosis.others.at(0).kind == "not-repeatable");
  CHECK(restless.disagreeing.at(0).trial == restless.disagreeing.at(1).trial);

  const Measurement::Finding ordered = finding_for([](const Codes& codes, std::size_t robots) {
    return Integer(oracle::total(codes, robots) + std::stoi(codes[0]));
  });
  CHECK(ordered.diagnosis.others.at(0).kind == "depends-on-order");
  CHECK(std::ranges::is_permutation(ordered.disagreeing.at(0).trial,
                                    ordered.disagreeing.at(1).trial));
  CHECK(ordered.disagreeing[0].totals != ordered.disagreeing[1].totals);
  CHECK_THAT(ordered.diagnosis.others[0].mistakes.at(0).habit, !has("multiple"));

  const Measurement::Finding lone = finding_for([](const Codes& codes, std::size_t /*robots*/) {
    return Integer((std::stoi(codes[1]) % 7 + 60) * std::stoi(codes[0]));
  });
  CHECK_THAT(lone.diagnosis.others.at(0).mistakes.at(0).habit, has("multiple of the first code's"));
}

TEST_CASE("a slow solver gets what is known when its time is up") {
  const Measurement measured = measure_solver(
      [](const Codes& codes, std::size_t robots) { return oracle::total(codes, robots - 1); },
      {part_2}, 4);
  CHECK(measured.ran_out_of_time);
  CHECK(measured.readings.size() <= 6);
  CHECK(measured.findings.at(0).diagnosis.explanations.at(0).robots == Robots{24});
}
