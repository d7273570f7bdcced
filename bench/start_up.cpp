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

  // How a program's file was written decides how it sits in the page cache, and so how it starts.
  for (const auto& [how, command, target] :
       {std::tuple{"freshly copied", R"(cp "$0" "$1")", 1.4},
        {"written 4 KiB at a time", R"(dd if="$0" of="$1" bs=4096 status=none; chmod +x "$1")",
         1.6}}) {
    const auto installed = [&, write = command](const std::string& source,
                                                const std::string& name) {
      std::string path = harness.sandbox.path(name);
      std::filesystem::remove(path);
      Process{{"sh", "-c", write, source, path}}.seconds();
      return path;
    };
    const std::string ours = installed(program, "ours");
    const Timer empty = timer(Process{{installed(KEYPAD_BINARY_DIR "/bench-empty", "empty")}});
    std::vector<std::string> peer = harness.peer;
    if (!peer.empty()) peer[0] = installed(peer[0], "peer");

    harness.verify("./ours --robots 25 <five.txt", expected.substr(expected.find('\n') + 1));
    harness.race(harness.with_peer(
        {std::string("Five codes, ") + how, timer(Process{{ours, "--robots", "25"}, file}),
         "empty program", empty, target},
        peer, file, expected));
  }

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
