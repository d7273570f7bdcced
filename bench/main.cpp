#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>

#include "harness.hpp"

int main(int argc, char** argv) try {
  const std::vector<std::pair<std::string, void (*)(bench::Harness&)>> groups{
      {"start-up", bench::bench_start_up},   {"size", bench::bench_size},
      {"depth", bench::bench_depth},         {"keys", bench::bench_keys},
      {"debugging", bench::bench_debugging}, {"accuracy", bench::bench_accuracy}};

  bench::Harness harness;
  std::string only;
  CLI::App options("Times keypad-solve beside its baselines, and exits 1 if a target is missed.");
  options.add_option("--seed", harness.seed, "For the generated inputs");
  options.add_option("--only", only, "One group of rows")->check(CLI::IsMember(groups));
  options.add_option("peer", harness.peer, "After --, a solver that reads standard input");
  CLI11_PARSE(options, argc, argv);

  ::setenv("LC_ALL", "C", 1);
  bench::Harness::print_heading();
  for (const auto& [name, run] : groups) {
    if (only.empty() || only == name) run(harness);
  }
  return harness.misses() > 0 ? 1 : 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
