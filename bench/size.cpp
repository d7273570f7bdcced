#include <fstream>

#include "harness.hpp"
#include "keypad/read.hpp"
#include "keypad/solve.hpp"
#include "support/oracle.hpp"
#include "support/random_codes.hpp"

namespace bench {
namespace {

constexpr double memory_target = 16;

struct Input {
  std::string path;
  std::string expected;
};

/// A million random codes, written over and over: far more than a branch predictor can learn.
Input generate(Harness& harness, int millions, std::size_t fewest_digits, std::size_t most_digits,
               const std::vector<std::string>& separators) {
  support::Random random(harness.seed);
  const auto codes = support::random_codes(random, 1'000'000, fewest_digits, most_digits);
  std::string text;
  for (const std::string& code : codes) text += code + separators[random() % separators.size()];

  const std::string path = harness.sandbox.path("large.txt");
  std::ofstream file(path, std::ios::binary);
  for (int i = 0; i < millions; ++i) file << text;
  file.close();
  harness.sandbox.run("sync large.txt");  // or write-back would compete for the cores
  const auto times = [&](std::size_t robots) {
    return mpz_class(oracle::total(codes, robots) * millions).get_str() + '\n';
  };
  return {path, times(2) + times(25)};
}

void bench_file_and_pipe(Harness& harness, const std::string& work, const Input& input,
                         const std::string& counting, double target, bool peer_can_read) {
  const std::string wc = "wc " + counting;
  harness.verify("keypad-solve large.txt", input.expected);
  const Race from_file{work + ", file", timer(Process{{program, input.path}}), wc,
                       timer(Process{{"wc", counting, input.path}}), target};
  harness.race(peer_can_read
                   ? harness.with_peer(from_file, harness.peer, input.path, input.expected)
                   : from_file);

  harness.verify("cat large.txt | keypad-solve", input.expected);
  const std::string cat = "cat " + input.path + " | ";
  harness.race({work + ", pipe", timer(shell(cat + program)), "cat into " + wc,
                timer(shell(cat + wc)), target});
  harness.measure_memory(work, "bench-peak-memory keypad-solve large.txt", memory_target);
}

void bench_rows(Harness& harness) {
  const Input input = generate(harness, 10, 3, 3, {"\n"});
  const std::string total = input.expected.substr(input.expected.find('\n') + 1);
  const std::string rows = "keypad-solve large.txt --per-code --robots 25";
  harness.verify(rows + " | awk '/A / { n++ } END { print n; print }'", "10000000\n" + total);
  harness.verify(rows + R"( --json | tail -c 60 | sed 's/.*"total":"//; s/".*//')", total);

  for (const std::string format : {"", " --json"}) {
    const std::string work = "--per-code" + format + ", 10 million codes";
    const std::string ours = program + " --per-code --robots 25 " + input.path + format;
    const std::string cat = "cat -n " + input.path;
    harness.race({work, timer(shell(ours)), "cat -n", timer(shell(cat)), 5});
    harness.race({work + ", pipe", timer(shell(ours + " | cat")), "cat -n",
                  timer(shell(cat + " | cat")), 5});
    harness.measure_memory(work, "bench-peak-memory " + ours, memory_target);
  }

  const std::string text = support::read_file(input.path);
  const auto solve = [&] {
    if (keypad::total(keypad::read_tally(text), keypad::part_2).get_str() + '\n' != total) {
      throw std::runtime_error("the library gave a wrong total");
    }
  };
  harness.race({"Library: 10 million codes in memory",
                timer(1, solve),
                "wc -l",
                timer(Process{{"wc", "-l", input.path}}),
                {}});
}

void bench_mixed_rows(Harness& harness) {
  const Input input = generate(harness, 2, 1, 12, {"\n"});
  harness.verify("keypad-solve large.txt --per-code | tail -n 2", input.expected);
  for (const auto& [robots, target] : {std::pair<std::string, double>{"25", 3}, {"100", 12}}) {
    harness.race({"--per-code, 2 million mixed codes, " + robots + " robots",
                  timer(Process{{program, input.path, "--per-code", "--robots", robots}}), "cat -n",
                  timer(Process{{"cat", "-n", input.path}}), target});
  }
}

void bench_other_forms(Harness& harness) {
  const std::string plain = harness.sandbox.path("plain.txt");
  const Input input = generate(harness, 50, 3, 3, {"\n"});
  std::filesystem::rename(input.path, plain);
  for (const auto& [form, filter] : {std::pair<std::string, std::string>{"in lower case", "tr A a"},
                                     {"with commas", "tr '\\n' ,"},
                                     {"with spaces", "tr '\\n' ' '"}}) {
    harness.verify(filter + " <plain.txt >large.txt; sync large.txt; keypad-solve large.txt",
                   input.expected);
    harness.race({"50 million codes " + form, timer(Process{{program, input.path}}), "plain lines",
                  timer(Process{{program, plain}}), 4});
  }
  std::filesystem::remove(plain);
}

void bench_long_code(Harness& harness) {
  support::Random random(harness.seed);
  const auto solving = [&](std::size_t digits) {
    const std::string code = support::random_code(random, digits);
    const std::string file = harness.sandbox.write(std::to_string(digits), code);
    harness.verify("keypad-solve " + file, both_parts({code}));
    return timer(Process{{program, file}});
  };
  harness.race(
      {"One code of 1,000,000 digits", solving(1'000'000), "100,000 digits", solving(100'000), 20});

  const std::string code = support::read_file(harness.sandbox.path("1000000"));
  harness.verify("keypad-solve 1000000 --mod 7 --robots 0..1000 | tail -n 1",
                 mpz_class(oracle::total({code}, 1000) % 7).get_str() + '\n');
  const auto modulo_7 = [&](const char* robots) {
    return timer(
        Process{{program, harness.sandbox.path("1000000"), "--mod", "7", "--robots", robots}});
  };
  harness.race({"The same, --mod 7 --robots 0..1000", modulo_7("0..1000"), "one count",
                modulo_7("1000"), 2});
}

}  // namespace

void bench_size(Harness& harness) {
  bench_file_and_pipe(harness, "100 million codes, LF", generate(harness, 100, 3, 3, {"\n"}), "-l",
                      1.5, true);
  bench_file_and_pipe(harness, "100 million codes, CRLF", generate(harness, 100, 3, 3, {"\r\n"}),
                      "-l", 1.5, true);
  bench_file_and_pipe(harness, "10 million mixed codes",
                      generate(harness, 10, 1, 12, {"\n", "\r\n", " ", "\t", ",", ", ", ";"}), "-w",
                      0.7, false);
  bench_rows(harness);
  bench_other_forms(harness);
  bench_mixed_rows(harness);
  bench_long_code(harness);
}

}  // namespace bench
