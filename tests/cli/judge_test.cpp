#include <nlohmann/json.hpp>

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

}  // namespace

TEST_CASE("a solver that follows standard input or {} passes all 1,000 codes") {
  const Sandbox sandbox;
  sandbox.write("p/input.txt", own_codes);
  for (const char* arguments :
       {"-- keypad-solve", "--seed 9e9 -- keypad-solve {}", "-- planted-solver needs-crlf {}",
        "-- sh -c 'keypad-solve >/dev/stderr'"}) {
    const Result result = judge(sandbox, arguments);
    CHECK(result.status == 0);
    CHECK_THAT(result.out,
               has("All 1,000 codes passed") && has("25 robots   right on 1,000 codes"));
  }
}

TEST_CASE("a solver that is slow to start takes few runs, and one that takes only five is judged") {
  const Sandbox sandbox;
  const std::string runs = sandbox.path("runs").string();
  CHECK(verdict(sandbox, "-- sh -c 'sleep 0.3; keypad-solve; echo >>" + runs +
                             "'")["codes_tried"] == "1000");
  CHECK(std::stoi(sandbox.run("wc -l <runs").out) <= 15);
  CHECK_THAT(judge(sandbox, "-- sh -c 'head -n 5 | keypad-solve'").out,
             has("All 1,000 codes passed"));
  CHECK_THAT(judge(sandbox, "--time 0.2 -- sh -c 'sleep 0.1; head -n 5 | keypad-solve'").out,
             has("RIGHT") && has("of the 1,000 codes passed") && has("--time"));
}

TEST_CASE("the run as it stands is evidence, and keeps the right total secret") {
  const Sandbox sandbox;
  sandbox.write("p/input.txt", own_codes);
  sandbox.write("p/notes.txt", "851A 306A 742A 195A 628A");
  const Result result = judge(sandbox,
                              "--robots 25 -- sh -c 'grep -q 140A input.txt || { echo Error: no "
                              "entry; exit 1; }; keypad-solve input.txt --robots 24'");
  CHECK_THAT(result.out, has("WRONG as it stands") && has("too low for the codes in input.txt") &&
                             has("runs 24 robots") && has("Error: no entry") &&
                             !has("220387296484454"));
  CHECK_THAT(judge(sandbox, "--robots 2 -- echo 379A: 68").out,
             has("WRONG") && has("3 to 7: ^^<<A"));
  CHECK_THAT(judge(sandbox, "--timeout 0.3 -- sleep 9").out,
             has("SLOW: it does not end on its own input") && has("memo"));
}

TEST_CASE("a solver that reads only the example, and fails on other codes, does not ignore them") {
  const Sandbox sandbox;
  sandbox.write("p/input.txt", own_codes);
  sandbox.write("p/example.txt", support::lines_of(oracle::example));
  CHECK_THAT(judge(sandbox, "-- sh -c 'grep -q 029A example.txt && keypad-solve example.txt'").out,
             has("CRASHED") && has("swapped in example.txt"));
}

TEST_CASE("a part that never ends hides nothing") {
  const Sandbox sandbox;
  sandbox.write("p/input.txt", own_codes);
  CHECK_THAT(
      judge(sandbox,
            "--timeout 2 -- sh -c 'echo Part 1: $(keypad-solve input.txt --robots 3); sleep 60'")
          .out,
      has("WRONG") && has("runs 3 robots") && has("25 robots   did not end"));
}

TEST_CASE("a solver that is right only on its own codes is accused only if a mistake fits") {
  const Sandbox sandbox;
  sandbox.write("p/input.txt", own_codes);
  sandbox.write("p/test.sh",
                "one=$(keypad-solve input.txt --robots 2)\n[ $one != 183376 ] && exit "
                "1\nkeypad-solve input.txt");
  CHECK_THAT(judge(sandbox, "--time 1 -- sh test.sh").out,
             has("RIGHT") && has("the answers that it asserts"));
  CHECK_THAT(judge(sandbox, "-- planted-solver own-values input.txt").out,
             has("UNTESTED") && has("right on its own codes"));
  CHECK_THAT(
      judge(sandbox, "-- sh -c 'keypad-solve input.txt --robots 2; echo Part 2: 220387296484454'")
          .out,
      has("WRONG") && has("the same number whatever the codes"));
}

TEST_CASE(
    "an entry is cited only if it has the measured cost, and an interrupted judge says what it "
    "knows") {
  const Sandbox sandbox;
  const std::string table = "{'A0': '<A', 'A1': '^<<A', 'A2': '<^A', 'A3': '^A',\n'37': 'ROUTE'}";
  for (const auto& [route, is_cited] : {std::pair{"^^<<A", true}, {"^<<^A", false}}) {
    sandbox.write("p/table.py", std::string(table).replace(table.find("ROUTE"), 5, route));
    const Result result = judge(sandbox, "--robots 2 -- planted-solver up-first");
    CHECK_THAT(result.out, has("3 to 7: ^^<<A"));
    CHECK((result.out.contains("table.py:2: numeric pad, 3 to 7")) == is_cited);
    CHECK(std::ranges::count(result.out, '\n') <= 30);
  }
  CHECK_THAT(judge(sandbox, "-- sh -c 'sleep 0.2; head -n 5 | keypad-solve'", "timeout 2").out,
             has("INTERRUPTED") && has("codes passed"));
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
    const Result result = judge(sandbox, std::string("--time 1 -- ") + command, "cd day;");
    CHECK(result.status == 0);
    CHECK_THAT(result.out,
               has("the codes were swapped in ../data/21.txt, embedded.sh, ../linked.txt"));
  }
  CHECK_THAT(judge(sandbox, "--time 1 -- keypad-solve day/example.txt").out,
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
  CHECK(judge(sandbox, "--time 1 --input-path in -- sh -c 'keypad-solve in | tee $0' day/out.txt")
            .status == 0);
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
        R"({"verdict":"untested","codes_tried":"0","input":null,"code":null,"diagnoses":[]})"_json);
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
  CHECK_THAT(result.out, has("2 robots    right on 1,000 codes") &&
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
             has("CRASHED") && has("no such move") && has("where a digit repeats in the same way"));
}

TEST_CASE("solvers that misbehave") {
  const Sandbox sandbox;
  CHECK_THAT(judge(sandbox, "-- sh -c 'keypad-solve; printf \"\\033[2Jno\" >&2; exit 3'").out,
             has("exit status 3. Its totals were right") && has("right on 1,000 codes") &&
                 has("\\u{1b}[2Jno"));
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
            .out == "4\n");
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
