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

  std::string table;
  for (const std::string& code : support::all_puzzle_codes())
    table += code + ": " + oracle::presses(code, 24).get_str() + '\n';
  const std::string pasted = harness.sandbox.write("table.txt", table);
  harness.verify("keypad-solve diagnose table.txt | grep -m 1 -o 'runs [0-9]*'", "runs 24\n");
  harness.race({"diagnose, the presses for 1,000 codes",
                timer(Process{{program, "diagnose", pasted}}),
                "",
                {},
                {}});

  // Or judge would copy the folder in which the benchmark was started, with all its builds.
  harness.sandbox.write("bare/README", "");
  const std::string empty = harness.sandbox.path("bare");
  constexpr int runs = 200;
  const std::string judge = "keypad-solve judge -- keypad-solve";
  harness.verify(judge + " {} | head -c 5", "RIGHT");
  const Timer overhead = [&] {
    double seconds = Process{{program, "judge", "--project", empty, "--", program, "{}"}}.seconds();
    for (int run = 0; run < runs; ++run) seconds -= Process{{program, file}}.seconds();
    return seconds / runs;
  };
  harness.race({"judge, its own time for each run", overhead, "", {}, 1e-3});
  harness.verify(judge + " {} --robots 2,24 | grep -o 'runs [0-9]*'", "runs 24\n");
  harness.race({"judge, measuring a wrong solver",
                timer(Process{{program, "judge", "--project", empty, "--", program, "{}",
                               "--robots", "2,24"}}),
                "",
                {},
                {}});

  for (int i = 0; i < 5000; ++i) {
    const std::string name =
        "project/" + std::to_string(100 + i / 50) + '/' + std::to_string(i / 2);
    harness.sandbox.write(name + (i % 2 == 0 ? ".txt" : ".answers"),
                          i % 2 == 0 ? "029A\n" : "2: 1972\n");
  }
  const std::string project = harness.sandbox.path("project");
  harness.verify("keypad-solve check project | tail -n 1", "2500 passed, 0 failed\n");
  harness.race({"check, 2,500 inputs", timer(Process{{program, "check", project}}), "", {}, {}});
  harness.race({"judge, copying and removing 5,000 files",
                timer(Process{{program, "judge", "--project", project, "--", "true"}}),
                "",
                {},
                1});
}

}  // namespace bench
