#include <nlohmann/json.hpp>

#include "cli/judge/printed_numbers.hpp"
#include "cli/judge/trials.hpp"
#include "support/testing.hpp"

using nlohmann::json;
using support::Result;
using support::Sandbox;

namespace {

/// Runs the judge with a temporary folder of its own, which it must leave empty.
Result judge(const Sandbox& sandbox, const std::string& arguments,
             const std::string& wrapper = "") {
  Result result =
      sandbox.run("mkdir -p tmp; TMPDIR=tmp " + wrapper + " keypad-solve judge " + arguments);
  CHECK(std::filesystem::is_empty(sandbox.path("tmp")));
  return result;
}

std::string numbers_in(std::string_view text) {
  std::string all;
  keypad::cli::for_each_printed_number(text,
                                       [&](const std::string& number) { all += number + ' '; });
  return all;
}

}  // namespace

TEST_CASE("trials hold every code, and the first twelve make every move") {
  for (const std::uint64_t seed : {0U, 1U, 2U}) {
    const auto trials = keypad::cli::plan_trials(seed);
    std::set<std::uint64_t> values;
    std::set<std::string> early_moves;
    for (std::size_t i = 0; i < trials.size(); ++i) {
      values.insert(trials[i].begin(), trials[i].end());
      const std::string keys = 'A' + keypad::cli::spell(trials[i], 'A');
      for (std::size_t at = 0; i < 12 && at + 2 < keys.size(); ++at)
        early_moves.insert(keys.substr(at, 2));
    }
    early_moves.erase("AA");
    CHECK(values.size() == 1000);
    CHECK(early_moves.size() == 120);
  }
  CHECK(keypad::cli::plan_trials(1) != keypad::cli::plan_trials(2));
}

TEST_CASE("whole numbers in a solver's output") {
  CHECK(numbers_in("Part 1: 126,384. p2=\x1b[1m77") == "1 126384 2 1 77 ");
  CHECK(numbers_in("(126384,154) 12,34 answer...5") == "126384 154 12 34 5 ");
  CHECK(numbers_in("-126384 126384.0 0.126384 .5 1.2e14") == "-126384 ");
}

TEST_CASE("a right solver passes, however it takes its input") {
  const Sandbox sandbox;
  sandbox.write("in/21.txt", "the user's own file");
  sandbox.write("solve.sh", "keypad-solve in/21.txt --robots 3; echo junk >in/21.txt");
  for (const char* arguments : {"-- keypad-solve", "--seed 9 -- keypad-solve {}",
                                "--robots 3 --input-path in/21.txt -- sh solve.sh"}) {
    const Result result = judge(sandbox, arguments);
    CHECK(result.status == 0);
    CHECK(result.out == "All 200 inputs passed, covering all 1,000 codes.\n");
  }
  CHECK(support::read_file(sandbox.path("in/21.txt")) == "the user's own file");
}

TEST_CASE("planted bugs are caught, narrowed and diagnosed") {
  const Sandbox sandbox;
  const auto report = [&](const std::string& bug) {
    const Result result = judge(sandbox, "-- planted-solver " + bug);
    CHECK(result.status == 1);
    return result.out;
  };
  CHECK_THAT(report("one-short {}"), has("input 1 of 200") && has("runs 24 robots"));
  CHECK_THAT(judge(sandbox, "-- sh -c 'echo 123457; keypad-solve --robots 24'").out,
             has("123457 is too") && has("runs 24 robots where it should run 25") &&
                 !has("should run 2."));
  CHECK_THAT(report("int32"), has("wraps round at 32 bits"));
  CHECK_THAT(report("one-code"),
             has("the code 417A alone") && has("417A 417A 417A 417A 417A") &&
                 has(oracle::presses("417A", 25).get_str() + " presses with 25 robots"));
  CHECK_THAT(report("keyed-by-code"), has("the code 417A alone"));
  CHECK_THAT(report("crash"), has("crashed with signal 9") && has("the code 417A alone"));
}

TEST_CASE("solvers that misbehave") {
  const Sandbox sandbox;
  CHECK_THAT(judge(sandbox, "-- sh -c 'keypad-solve; printf \"\\033[2Jno\" >&2; exit 3'").out,
             has("exit status 3") && has("\\x1b[2Jno"));
  CHECK_THAT(judge(sandbox, "-- yes").out, has("endless output"));
  CHECK_THAT(judge(sandbox, "-- echo '$(touch shell-ran)'").out, has("$(touch shell-ran)"));

  const std::string forks =
      "-- sh -c 'setsid sleep 60 & echo $! >>pids; sleep 60 & echo $! >>pids; wait'";
  const Result hung = judge(sandbox, "--timeout 0.3 " + forks);
  CHECK(hung.status == 1);
  CHECK_THAT(hung.out, has("hung: it timed out after 0.3 s"));
  CHECK(judge(sandbox, forks, "timeout --preserve-status 1").status == 143);
  CHECK(sandbox.run("wc -l <pids; for pid in $(cat pids); do ls -d /proc/$pid; done").out == "6\n");
}

TEST_CASE("judge refuses what it cannot do") {
  const Sandbox sandbox;
  check_refused(sandbox, "keypad-solve judge", "needs -- COMMAND");
  check_refused(sandbox, "keypad-solve judge -- ./absent", "cannot start './absent'");
  check_refused(sandbox, "keypad-solve judge --timeout 0 -- true", "above 0");
  check_refused(sandbox, "keypad-solve judge --robots 1001 -- true", "limit of 1,000");
  for (const std::string path : {"../x", "a/../../x", "/x", ".", "a/"}) {
    check_refused(sandbox, "keypad-solve judge --input-path " + path + " -- true",
                  "inside the scratch folder");
  }
}
