#include "harness.hpp"
#include "support/oracle.hpp"
#include "support/random_codes.hpp"

namespace bench {

void bench_debugging(Harness& harness) {
  support::Random random(harness.seed);
  const std::vector<std::string> codes = support::random_codes(random, 5);
  const std::string file = harness.sandbox.write("five.txt", support::lines_of(codes));

  // Off by one robot and wrapped at 64 bits is the most that there is to search.
  for (const std::size_t robots : {2UL, 25UL, 100UL}) {
    const std::string count = std::to_string(robots);
    const std::string answer = std::to_string(oracle::total(codes, robots - 1).get_ui());
    harness.verify("keypad-solve diagnose five.txt --robots " + count + " --answer " + answer +
                       " | grep -m 1 -o 'runs [0-9]*'",
                   "runs " + std::to_string(robots - 1) + '\n');
    harness.race(
        {"diagnose, five codes, " + count + " robots",
         timer(Process{{program, "diagnose", file, "--robots", count, "--answer", answer}}),
         "",
         {},
         0.1});
  }

  constexpr int runs = 200;
  harness.verify("keypad-solve judge -- keypad-solve",
                 "All 200 inputs passed, covering all 1,000 codes.\n");
  const Timer overhead = [&] {
    double seconds = Process{{program, "judge", "--", program}}.seconds();
    for (int run = 0; run < runs; ++run) seconds -= Process{{program}, file}.seconds();
    return seconds / runs;
  };
  harness.race({"judge, its own time for each run", overhead, "", {}, 1e-3});
}

}  // namespace bench
