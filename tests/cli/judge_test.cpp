#include <nlohmann/json.hpp>

#include "cli/judge/code_finder.hpp"
#include "cli/judge/printed_numbers.hpp"
#include "support/testing.hpp"

using nlohmann::json;
using support::Result;
using support::Sandbox;

namespace {

const std::string own_codes = "140A\n671A\n382A\n907A\n259A\n";

/// Runs the judge in the folder `p`. It must leave no scratch files, and change nothing in `p` or
/// `private`.
Result judge(const Sandbox& sandbox, const std::string& arguments, const std::string& before = "") {
  const std::string list =
      "mkdir -p tmp p private; find p private -printf '%p %T@ %l\\n' -type f -exec cksum {} + | "
      "sort";
  const std::string files = sandbox.run(list).out;
  Result result =
      sandbox.run("export TMPDIR=$PWD/tmp; cd p; " + before + " keypad-solve judge " + arguments);
  CAPTURE(arguments);
  CHECK(std::filesystem::is_empty(sandbox.path("tmp")));
  CHECK(sandbox.run(list).out == files);
  return result;
}

json verdict(const Sandbox& sandbox, const std::string& arguments) {
  return json::parse(judge(sandbox, "--json " + arguments).out);
}

std::string numbers_in(std::string_view text) {
  std::string all;
  keypad::cli::for_each_printed_number(text, [&](const keypad::cli::PrintedNumber& number) {
    all += number.text + (number.part != 0 ? '/' + std::to_string(number.part) : "") + ' ';
  });
  return all;
}

}  // namespace

TEST_CASE("whole numbers in a solver's output") {
  CHECK(numbers_in("Part 1: 126,384. p2=\x1b[1m77\n5") == "126384/1 77/2 5 ");
  CHECK(numbers_in("Part Two\n7 in 12 ms for 029A") == "7/2 ");
  CHECK(numbers_in("(126384,154) 12,34 answer...5") == "126384 154 12 34 5 ");
  CHECK(numbers_in("-126384 126384.0 0.126384 .5 1.2e14") == "-126384 126384 ");
}

TEST_CASE("inputs are found in any text, and told from the example") {
  const auto found = [](const std::string& text) {
    std::string all;
    for (const auto& input : keypad::cli::find_inputs(text))
      all += input.is_example ? "example " : input.codes[0].keys() + ' ';
    return all;
  };
  CHECK(found(support::lines_of(oracle::example) + own_codes) == "example 140A ");
  CHECK(found(R"(x = "140A\n671A\n382A\n907A\n259A"; // 140A was hard to get right)") == "140A ");
  CHECK(found(support::lines_of(support::all_puzzle_codes())).empty());
  CHECK(found("0x140A 671A 382A 907A 259A").empty());
}

TEST_CASE("a solver that follows standard input or {} runs in place") {
  const Sandbox sandbox;
  sandbox.write("p/input.txt", own_codes);
  for (const char* arguments :
       {"-- keypad-solve", "--seed 9e9 -- keypad-solve {}", "-- planted-solver needs-crlf {}",
        "-- sh -c 'keypad-solve >/dev/stderr'"}) {
    const Result result = judge(sandbox, arguments);
    CHECK(result.status == 0);
    CHECK_THAT(result.out, has("All 200 inputs passed") && has("25 robots   right on 200 inputs") &&
                               !has("copy"));
  }
  CHECK(sandbox
            .run("TMPDIR= keypad-solve judge -- sh -c 'keypad-solve; echo >>runs' >/dev/null; wc "
                 "-l <runs")
            .out == "200\n");
}

TEST_CASE("any other has its codes swapped in a copy") {
  const Sandbox sandbox;
  sandbox.write("private/21.txt", "140A\r\n671A\r\n382A\r\n907A\r\n259A");
  sandbox.write("p/.git/HEAD", "");
  sandbox.write("p/out.txt", "the user's own");
  sandbox.write("p/day/example.txt", support::lines_of(oracle::example));
  sandbox.write("p/day/embedded.sh",
                "keypad-solve example.txt --expect 126384,154115708116294 && echo '[\"140A\", "
                "\"671A\", \"382A\", \"907A\", \"259A\"]' | keypad-solve");
  sandbox.write("p/day/Makefile", "solver: embedded.sh\n\tcp embedded.sh solver\n");
  sandbox.run(
      "cd p; ln -s ../private data; ln -s ../private/21.txt linked.txt; ln -s $PWD/out.txt log");

  for (const char* command :
       {"sh embedded.sh", "sh -c 'make -s 2>/dev/null && sh solver'",
        "planted-solver needs-crlf ../linked.txt",
        "sh -c 'keypad-solve \"$(git rev-parse --show-toplevel)/data/21.txt\" | tee ../log "
        "../data/new \"$0\"' $PWD/../out.txt"}) {
    CAPTURE(command);
    const Result result = judge(sandbox, std::string("-- ") + command, "cd day;");
    CHECK(result.status == 0);
    CHECK_THAT(result.out,
               has("the codes were swapped in ../data/21.txt, embedded.sh, ../linked.txt"));
  }
  CHECK_THAT(judge(sandbox, "-- keypad-solve day/example.txt").out,
             has("RIGHT") && has("the example's codes were swapped in day/example.txt"));
  CHECK_THAT(judge(sandbox, "-- printenv PWD").out, has("/copy/"));
}

TEST_CASE("--input-path names the place, and the form is found by trying") {
  const Sandbox sandbox;
  sandbox.write("p/day/out.txt", "the user's own");
  CHECK_THAT(
      judge(sandbox,
            "--project .. --input-path ../in/21 -- planted-solver needs-no-final-newline ../in/21",
            "cd day;")
          .out,
      has("RIGHT") && has("written to ../in/21, with no final newline"));
  CHECK_THAT(judge(sandbox, "--input-path in -- planted-solver needs-crlf in").out,
             has("RIGHT") && has("CRLF"));
  CHECK(judge(sandbox, "--input-path in -- sh -c 'keypad-solve in | tee $0' day/out.txt").status ==
        0);
}

TEST_CASE("what does not fit the budget is left out, and named if the solver fails") {
  const Sandbox sandbox;
  sandbox.write("p/far/a/b/input.txt", own_codes);
  sandbox.run("mkdir -p p/target tmp; truncate -s 5G p/target/huge");
  const std::string command = "cd p; TMPDIR=../tmp keypad-solve judge -- ";
  CHECK(sandbox.run(command + "keypad-solve far/a/b/input.txt").status == 0);
  CHECK_THAT(sandbox.run(command + "sh -c 'head -c 1 target/huge'").out,
             has("UNTESTED") && has("left out target/huge"));
}

TEST_CASE("a solver that ignores its input is untested, and nothing is blamed") {
  const Sandbox sandbox;
  CHECK(verdict(sandbox, "-- false") ==
        R"({"verdict":"untested","input":null,"code":null,"diagnoses":[]})"_json);
  CHECK(verdict(sandbox, "-- sh -c 'echo 2024 $$ $(date +%N)'")["verdict"] == "untested");
  CHECK(verdict(sandbox, "--robots 2 -- planted-solver chatty")["verdict"] == "untested");
  CHECK_THAT(judge(sandbox, "-- planted-solver none absent").out,
             has("no input") && has("--input-path"));

  sandbox.write("p/input.txt", own_codes);
  const std::vector<std::string> codes{"140A", "671A", "382A", "907A", "259A"};
  const Result compiled = judge(sandbox, "-- echo " + oracle::total(codes, 2).get_str() + ' ' +
                                             mpz_class(oracle::total(codes, 25) + 2).get_str());
  CHECK(compiled.status == 1);
  CHECK_THAT(compiled.out, has("does not depend on the input") &&
                               has("the right total for the codes in input.txt with 2 robots") &&
                               has("not the right total for the codes in input.txt with 25") &&
                               !has(oracle::total(codes, 25).get_str()));
}

TEST_CASE("a missing part is not a wrong one") {
  const Result result =
      judge(Sandbox(), "-- sh -c 'echo Advent of Code 2024; keypad-solve --robots 2'");
  CHECK(result.status == 1);
  CHECK_THAT(result.out, has("2 robots    right on 200 inputs") &&
                             has("No total for part 2 was found") && !has("too low"));
}

TEST_CASE("planted bugs are caught and named") {
  const Sandbox sandbox;
  const auto planted = [&](const std::string& bug) {
    return verdict(sandbox, "-- planted-solver " + bug);
  };
  const json one_short = planted("one-short {}");
  CHECK(one_short["verdict"] == "wrong");
  CHECK(one_short["input"].size() == 5);
  CHECK(one_short["diagnoses"].size() == 1);
  CHECK(one_short["diagnoses"][0]["explanations"][0]["robots"] == "24");
  CHECK(planted("int32")["diagnoses"][0]["explanations"][0]["wrap_bits"] == 32);

  const json no_reset = planted("no-reset");
  CHECK(no_reset["code"].is_null());
  CHECK(no_reset["diagnoses"][0]["other"] ==
        R"([{"kind":"depends-on-order"},{"kind":"presses-carried-over"}])"_json);

  CHECK_THAT(judge(sandbox, "-- planted-solver one-code").out,
             has("WRONG") && has("the code 417A") &&
                 has(oracle::presses("417A", 25).get_str() + " presses with 25 robots") &&
                 !has("numeric pad"));
  CHECK_THAT(judge(sandbox, "-- planted-solver crash").out,
             has("CRASHED") && has("exit status 3") && has("the code 417A"));
  CHECK_THAT(judge(sandbox, "--timeout 1 -- planted-solver hang").out,
             has("SLOW") && has("--timeout") && has("the code 417A"));
  CHECK_THAT(judge(sandbox, "-- planted-solver no-repeats").out,
             has("right on every puzzle-shaped input, but crashes when a digit repeats"));
}

TEST_CASE("solvers that misbehave") {
  const Sandbox sandbox;
  CHECK_THAT(judge(sandbox, "-- sh -c 'keypad-solve; printf \"\\033[2Jno\" >&2; exit 3'").out,
             has("exit status 3. Its totals were right") && has("right on 200 inputs") &&
                 has("\\x1b[2Jno"));
  CHECK_THAT(judge(sandbox, "-- yes {}").out, has("endless output"));
  CHECK_THAT(judge(sandbox, "-- echo '$(touch shell-ran)'").out, has("$(touch shell-ran)"));

  // Only Linux lets a process keep hold of descendants that leave its group.
  const std::string pids = sandbox.path("pids").string();
  const std::string forks = std::string("-- sh -c '") + (KEYPAD_HAS_EXTRAS ? "setsid " : "") +
                            "sleep 60 & echo $! >>" + pids + "; wait'";
  CHECK_THAT(judge(sandbox, "--timeout 0.3 " + forks).out,
             has("UNTESTED") && has("timed out after 0.3 s"));
  for (const auto& [signal, status] : {std::pair{"TERM", 143}, {"USR1", 138}, {"ALRM", 142}}) {
    CHECK(judge(sandbox, forks, std::string("timeout --preserve-status -s ") + signal + " 0.5")
              .status == status);
  }
  CHECK(sandbox
            .run("wc -l <pids; for pid in $(cat pids); do grep -s ' (sleep) [^Z]' /proc/$pid/stat; "
                 "done")
            .out == "6\n");
}

TEST_CASE("judge refuses what it cannot do") {
  const Sandbox sandbox;
  sandbox.run(
      "echo true >bare; printf '#!/bin/sh\\r\\n' >crlf; echo '#!/absent' >orphan; chmod +x bare "
      "crlf orphan");
  check_refused(sandbox, "keypad-solve judge", "needs -- COMMAND");
  check_refused(sandbox, "keypad-solve judge -- ./absent", "cannot start './absent'");
  check_refused(sandbox, "keypad-solve judge -- ./bare", "no #! line");
  check_refused(sandbox, "keypad-solve judge -- ./crlf", "ends with CRLF");
  check_refused(sandbox, "keypad-solve judge -- ./orphan", "interpreter");
  check_refused(sandbox, "TMPDIR=absent keypad-solve judge -- true",
                "cannot make a scratch folder in absent");
  check_refused(sandbox, "keypad-solve judge --project absent -- true", "is not a folder");
  check_refused(sandbox, "keypad-solve judge --timeout 0 -- true", "above 0");
  check_refused(sandbox, "keypad-solve judge --robots 1001 -- true", "limit of 1,000");
  for (const std::string path : {"../x", "a/../../x", "/x", ".", "a/"}) {
    check_refused(sandbox, "keypad-solve judge --input-path " + path + " -- true",
                  "inside the project");
  }
}
