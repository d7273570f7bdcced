#include <map>

#include "harness.hpp"
#include "support/oracle.hpp"
#include "support/random_codes.hpp"

namespace bench {

void bench_keys(Harness& harness) {
  support::Random random(harness.seed);
  const std::string code = support::random_code(random);
  const auto keys = [&](std::size_t robots) {
    return program + " keys " + code + " --force --robots " + std::to_string(robots);
  };

  const std::string bytes = mpz_class(oracle::presses(code, 20) + 1).get_str();
  harness.verify(keys(20) + " | wc -c", bytes + '\n');
  harness.race({"keys, 20 robots, pipe", timer(shell(keys(20) + " | cat")), "head -c",
                timer(shell("head -c " + bytes + " /dev/zero | cat")), 1});
  harness.measure_memory("keys, 20 robots", "bench-peak-memory " + keys(20) + " | cat", 16);

  const std::string file = harness.sandbox.path("keys.txt");
  const std::string replay = program + " replay --robots 18";
  const std::string report = code + "\nLegal and shortest: " + oracle::presses(code, 18).get_str() +
                             " presses with 18 robots.\n";
  for (const std::string wrapping : {"", " | fold -w 80"}) {
    harness.verify(keys(18) + wrapping + " >keys.txt; sync keys.txt; " + replay + " keys.txt",
                   report);
    harness.race({wrapping.empty() ? "replay, 18 robots, file" : "replay, 18 robots, wrapped file",
                  timer(shell(replay + ' ' + file)), "wc -w", timer(shell("wc -w " + file)), 1});
  }
  const std::string cat = "cat " + file + " | ";
  harness.verify(cat + replay, report);
  harness.race({"replay, 18 robots, wrapped pipe", timer(shell(cat + replay)), "cat into wc -w",
                timer(shell(cat + "wc -w")), 1});
  harness.measure_memory("replay, 18 robots", "bench-peak-memory " + replay + " keys.txt", 16);

  std::map<std::string, std::string> lines;
  std::string pasted;
  for (const std::string& each : support::random_codes(random, 300'000)) {
    std::string& line = lines[each];
    if (line.empty()) line = each + ": " + harness.sandbox.run("keypad-solve keys " + each).out;
    pasted += line;
  }
  harness.sandbox.write("keys.txt", pasted);
  harness.verify("keypad-solve replay keys.txt | grep -c 'Legal and shortest'", "300000\n");
  harness.race({"replay, 300,000 short sequences", timer(Process{{program, "replay", file}}),
                "wc -w", timer(Process{{"wc", "-w", file}}), 1.5});

  harness.verify(
      R"(head -n 50000 keys.txt | sed 's/v<<A/<<vA/' >faulty.txt; keypad-solve replay faulty.txt | grep -c '^Line')",
      "50000\n");
  const std::string faulty = harness.sandbox.path("faulty.txt");
  harness.race({"replay, 50,000 faulty sequences", timer(Process{{program, "replay", faulty}}),
                "wc -w", timer(Process{{"wc", "-w", faulty}}), 5});
}

}  // namespace bench
