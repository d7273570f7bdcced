#include <nlohmann/json.hpp>

#include "harness.hpp"
#include "support/planted.hpp"

namespace bench {
namespace {

/// Through the program, on a solver that prints debugging output too.
int score_judging(support::Random& random, int rounds, bool searches_the_door) {
  const support::Sandbox empty_project;
  int exact = 0;
  for (int round = 0; round < rounds; ++round) {
    const support::Planted planted = support::plant_faults(random, searches_the_door);
    std::string command = "keypad-solve judge --json -- bench-table-solver " +
                          std::to_string(planted.robots_off) +
                          (searches_the_door ? " search" : " table");
    for (const auto& [entry, route] : planted.table) command += " '" + entry + '=' + route + "'";
    const nlohmann::json diagnoses =
        nlohmann::json::parse(empty_project.run(command).out)["diagnoses"];
    if (diagnoses.empty()) continue;
    for (const nlohmann::json& found : diagnoses.back()["explanations"]) {
      std::set<std::string> blamed;
      for (const nlohmann::json& route : found["routes"]) {
        const std::string pad =
            route["typed"].is_null() ? "?" : route["pad"].get<std::string>().substr(0, 1);
        if (!route.contains("follows"))
          blamed.insert(pad + route["from"].get<std::string>() + route["to"].get<std::string>());
      }
      exact +=
          found["robots"] == std::to_string(25 + planted.robots_off) && blamed == planted.moves()
              ? 1
              : 0;
    }
  }
  return exact;
}

}  // namespace

void bench_accuracy(Harness& harness) {
  using enum support::Slip;
  support::Random random(harness.seed);
  constexpr int rounds = 200;
  harness.report_rate("judge lists exactly the planted faults",
                      score_judging(random, rounds, false), rounds, 95, true);
  support::Random aside = random;
  harness.report_rate("The same, for a solver that searches",
                      score_judging(aside, rounds / 2, true), rounds / 2, 95, true);

  const std::vector typos{wrong_arrow, missing_arrow, extra_arrow};
  const support::TypoScore wrong = support::score_typos(random, rounds, 25, {wrong_arrow});
  const support::TypoScore deep = support::score_typos(random, rounds, 25, typos);
  const support::TypoScore shallow = support::score_typos(random, rounds, 2, typos);
  harness.report_rate("A wrong arrow, 25 robots: named first", wrong.first_names_it, rounds, 85,
                      true);
  harness.report_rate("Any typo, 25 robots: named first", deep.first_names_it, rounds, 80, true);
  harness.report_rate("Any typo, 25 robots: only others blamed", deep.only_innocent, rounds, 5,
                      false);
  harness.report_rate("Any typo, 2 robots: its code is named", shallow.code_named, rounds, 80,
                      true);
  harness.report_rate("Any typo, 2 robots: only others blamed", shallow.only_innocent, rounds, 5,
                      false);
  harness.report_rate("A chance number explained, 2 robots", support::score_chance(random, 2000, 2),
                      2000, 1, false);
  harness.report_rate("A chance number explained, 25 robots",
                      support::score_chance(random, 300, 25), 300, 0, false);
}

}  // namespace bench
