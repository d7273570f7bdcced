#include "harness.hpp"
#include "keypad/read.hpp"
#include "keypad/solve.hpp"
#include "support/oracle.hpp"
#include "support/random_codes.hpp"

namespace bench {

void bench_start_up(Harness& harness) {
  support::Random random(harness.seed);
  const std::vector<std::string> codes = support::random_codes(random, 5);
  const std::string file = harness.sandbox.write("five.txt", support::lines_of(codes));
  const std::string expected = both_parts(codes);
  const Timer empty = timer(Process{{KEYPAD_BINARY_DIR "/bench-empty"}});

  harness.verify("keypad-solve five.txt", expected);
  harness.race(harness.with_peer(
      {"Five codes, from a file", timer(Process{{program, file}}), "empty program", empty, 1.5},
      file, expected));
  harness.verify("keypad-solve --robots 2,25 <five.txt", expected);
  harness.race({"Five codes, from stdin, with --robots",
                timer(Process{{program, "--robots", "2,25"}, file}), "empty program", empty, 1.5});

  const std::string text = support::lines_of(oracle::example);
  const mpz_class part_1 = oracle::total(oracle::example, 2);
  const mpz_class part_2 = oracle::total(oracle::example, 25);
  const auto solve = [&] {
    const keypad::Tally tally = keypad::read_tally(text);
    if (keypad::total(tally, keypad::part_1) != part_1 ||
        keypad::total(tally, keypad::part_2) != part_2) {
      throw std::runtime_error("the library gave a wrong total");
    }
  };
  harness.race({"Library, warm: the example to both totals", timer(10'000, solve), "", {}, 250e-9});
}

}  // namespace bench
