// Plants faults, and scores what is made of them. The tests take a few rounds, the benchmark many.
#pragma once

#include <set>

#include "keypad/measure.hpp"
#include "support/oracle.hpp"
#include "support/table_solver.hpp"

namespace support {

struct TypoScore {
  int first_names_it = 0;
  int some_name_it = 0;
  int only_innocent = 0;
  int code_named = 0;
};

/// `diagnose` on the total of a solver with one slip in one door entry.
inline TypoScore score_typos(Random& random, int rounds, std::size_t robots,
                             const std::vector<Slip>& slips) {
  using namespace keypad;
  TypoScore score;
  while (rounds > 0) {
    const std::vector<std::string> codes = puzzle_input(random);
    const std::string keys = 'A' + codes[0];
    const std::size_t place = random() % 4;
    const Move move{Key{keys[place]}, Key{keys[place + 1]}};
    const std::string faulty = entry(numeric_pad, move);
    const Table table{{faulty, slipped(numeric_pad, move, slips[random() % slips.size()], random)}};
    const mpz_class answer = TableSolver(table).total(codes, robots);
    if (answer == oracle::total(codes, robots)) continue;
    --rounds;

    const Diagnosis diagnosis = diagnose(Puzzle::read(lines_of(codes)), answer, Robots{robots});
    const std::vector<Explanation>& found = diagnosis.explanations;
    const auto names_it = [&](const Explanation& each) { return table_of(each).contains(faulty); };
    const bool is_named = std::ranges::any_of(found, names_it);
    score.first_names_it += !found.empty() && names_it(found[0]) ? 1 : 0;
    score.some_name_it += is_named ? 1 : 0;
    score.only_innocent += !found.empty() && !is_named ? 1 : 0;
    score.code_named +=
        std::ranges::count(diagnosis.codes, codes[0], &Diagnosis::WrongCode::code) > 0 ? 1 : 0;
  }
  return score;
}

/// How many random even numbers within 10% of the right total `diagnose` explains.
inline int score_chance(Random& random, int rounds, std::size_t robots) {
  int explained = 0;
  for (int round = 0; round < rounds; ++round) {
    const auto codes = puzzle_input(random);
    const keypad::Word right = keypad::to_word(oracle::total(codes, robots));
    const keypad::Word guess = (right - right / 10 + random() % (right / 5)) / 2 * 2;
    const auto puzzle = keypad::Puzzle::read(lines_of(codes));
    explained +=
        diagnose(puzzle, keypad::to_integer(guess), keypad::Robots{robots}).is_explained() ? 1 : 0;
  }
  return explained;
}

using TotalOf = std::function<mpz_class(const std::vector<std::string>& codes, std::size_t robots)>;

/// As `judge` does: deals trials until a total is wrong, and then measures.
inline keypad::Measurement measure_solver(const TotalOf& total_of,
                                          const std::vector<keypad::Robots>& parts,
                                          std::size_t most_runs = 1000) {
  std::size_t runs = 0;
  bool was_wrong = false;
  keypad::Interview interview{
      parts, {}, keypad::deal_trials(1), {}, [&] { return runs < most_runs; }};
  interview.ask = [&](const keypad::Trial& trial) {
    ++runs;
    std::vector<std::string> codes;
    for (const keypad::Code code : trial) codes.push_back(code.keys());
    keypad::Reading reading{trial, {}};
    for (const keypad::Robots robots : parts) {
      reading.totals.emplace_back(total_of(codes, robots.count));
      was_wrong = was_wrong || reading.totals.back() != oracle::total(codes, robots.count);
    }
    return reading;
  };
  for (const keypad::Trial& trial : interview.trials) {
    if (!was_wrong) interview.readings.push_back(interview.ask(trial));
  }
  return keypad::measure(interview);
}

/// Adds an entry that changes the totals with 25 robots.
inline void plant_entry(Table& table, const keypad::Pad& pad, Random& random) {
  for (;;) {
    const keypad::Move move{pad.keys()[random() % pad.keys().size()],
                            pad.keys()[random() % pad.keys().size()]};
    Table more = table;
    const bool is_new =
        more.emplace(entry(pad, move),
                     slipped(pad, move, Slip{static_cast<int>(random() % 4)}, random))
            .second;
    if (is_new && TableSolver(more).total(all_puzzle_codes(), 25) !=
                      TableSolver(table).total(all_puzzle_codes(), 25)) {
      table = more;
      return;
    }
  }
}

struct Planted {
  Table table;
  int robots_off = 0;
  bool searches_the_door = false;

  std::set<std::string> moves() const {
    std::set<std::string> all;
    for (const auto& route : table) all.insert(route.first);
    return all;
  }
};

/// 1 to 3 door entries, and perhaps a directional one and a count. A solver that searches on the
/// door's pad has only a directional one.
inline Planted plant_faults(Random& random, bool searches_the_door) {
  Planted planted{{}, 0, searches_the_door};
  if (random() % 2 == 0 || searches_the_door)
    plant_entry(planted.table, keypad::directional_pad, random);
  for (auto left = 1 + random() % 3; left > 0 && !searches_the_door; --left)
    plant_entry(planted.table, keypad::numeric_pad, random);
  planted.robots_off = random() % 2 == 0 ? 0 : 2 * static_cast<int>(random() % 2) - 1;
  return planted;
}

/// How often `measure` lists exactly the planted faults.
inline int score_measuring(Random& random, int rounds, bool searches_the_door = false) {
  int exact = 0;
  for (int round = 0; round < rounds; ++round) {
    const Planted planted = plant_faults(random, searches_the_door);
    TableSolver solver(planted.table, searches_the_door);
    const auto used = [&](std::size_t robots) {
      return robots + static_cast<std::size_t>(planted.robots_off);
    };
    const auto total_of = [&](const auto& codes, std::size_t robots) {
      return solver.total(codes, used(robots));
    };
    const auto findings = measure_solver(total_of, {keypad::part_1, keypad::part_2}).findings;
    for (const keypad::Explanation& found : findings.back().diagnosis.explanations) {
      std::set<std::string> blamed;
      for (const keypad::Replacement& route : found.routes) {
        if (!route.follows) blamed.insert(entry(*route.pad, route.move));
      }
      exact +=
          found.robots.count == used(25) && found.miscounts.empty() && blamed == planted.moves()
              ? 1
              : 0;
    }
  }
  return exact;
}

}  // namespace support
