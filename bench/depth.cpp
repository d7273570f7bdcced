#include "harness.hpp"
#include "keypad/integer.hpp"
#include "support/oracle.hpp"
#include "support/random_codes.hpp"

namespace bench {

void bench_depth(Harness& harness) {
  support::Random random(harness.seed);
  const std::vector<std::string> codes = support::random_codes(random, 5);
  const std::string file = harness.sandbox.write("five.txt", support::lines_of(codes));

  // No oracle reaches these totals whole, so each is checked modulo a prime. Returns its length.
  const auto verify_total = [&](const std::string& printed, std::size_t robots) {
    constexpr std::int64_t prime = 2'147'483'629;
    std::uint64_t residue = 0;
    for (const char digit : printed.substr(0, printed.size() - 1)) {
      residue = (residue * 10 + static_cast<std::uint64_t>(digit - '0')) % prime;
    }
    if (residue != oracle::total_modulo(codes, robots, prime)) {
      throw std::runtime_error("wrong total at " + std::to_string(robots) + " robots");
    }
    return std::to_string(printed.size() - 1);
  };

  for (const std::size_t robots : {1'000'000UL, 10'000'000UL}) {
    const std::string count = std::to_string(robots);
    const std::string digits =
        verify_total(harness.sandbox.run("keypad-solve five.txt --robots " + count).out, robots);
    const auto race = [&](const std::string& work, const std::string& prefix, double target) {
      harness.race({keypad::with_commas(robots) + work,
                    timer(shell("exec " + prefix + program + ' ' + file + " --robots " + count)),
                    "GMP power",
                    timer(shell("exec " + prefix + KEYPAD_BINARY_DIR "/bench-gmp-power " + digits)),
                    target});
    };
    race(" robots", "", robots == 1'000'000 ? 1.8 : 1.5);
    race(" robots, one core", "taskset -c 0 ", robots == 1'000'000 ? 2.9 : 2.5);
  }

  harness.measure_memory("100,000,000 robots",
                         "{ bench-peak-memory keypad-solve five.txt --robots 1e8 >deep.out; }",
                         1024);
  verify_total(support::read_file(harness.sandbox.path("deep.out")), 100'000'000);

  verify_total(harness.sandbox.run("keypad-solve five.txt --robots 0..10000 | tail -n 1").out,
               10'000);
  harness.race(
      {"--robots 0..10000", timer(Process{{program, file, "--robots", "0..10000"}}), "", {}, {}});
}

}  // namespace bench
