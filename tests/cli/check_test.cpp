#include "support/testing.hpp"

using support::Result;
using support::Sandbox;

TEST_CASE("the project's inputs pass, and are what the oracle generates") {
  const Sandbox sandbox;
  const Result result = sandbox.run("keypad-solve check inputs");
  CHECK(result.status == 0);
  CHECK_THAT(result.out, has("\n35 passed, 0 failed\n"));
  CHECK(sandbox.run("mkdir new && (cd new && generate-inputs) && diff -r -x 'example.*' inputs new")
            .status == 0);
}

TEST_CASE("check finds both layouts, and lists failures and skips") {
  const Sandbox sandbox;
  for (const char* name : {"d/a.txt", "d/deep/input.txt", "d/notes.txt"})
    sandbox.write(name, "029A\n");
  sandbox.write("d/deep/answers.txt", "0: 348\n2: 1973\n");
  const Result result =
      sandbox.run("keypad-solve d/a.txt >d/a.answers; keypad-solve check d d/a.*");
  CHECK(result.status == 1);
  CHECK(result.out ==
        "pass  d/a.txt, 2 robots\n"
        "pass  d/a.txt, 25 robots\n"
        "pass  d/deep/input.txt, 0 robots\n"
        "FAIL  d/deep/input.txt, 2 robots: expected 1973, actual 1972\n"
        "skip  d/notes.txt: no answers\n"
        "3 passed, 1 failed, 1 skipped\n");
}

TEST_CASE("check cannot pass by checking nothing") {
  const Sandbox sandbox;
  const auto refused = [&](const std::string& set_up, const std::string& path,
                           const std::string& cause) {
    check_refused(sandbox, "rm -rf d; mkdir d; cd d; " + set_up + "; keypad-solve check " + path,
                  cause);
  };
  refused("true", "", "needs PATH");
  refused("true", ".", "no cases to check");
  refused("true", "absent", "no such file or folder");
  refused("echo 1A >a.txt", "a.txt", "write lines of 'ROBOTS: TOTAL' in a.answers");
  refused("echo 1A >a.txt; : >a.answers", ".", "a.answers: no answers");
  refused("echo 1A >a.txt; echo 5 >a.answers", ".", "single bare answer");
  refused("echo 1A >a.txt; ln -s gone a.answers", ".", "a.answers: cannot read");
  refused("echo 2: 5 >a.answers", ".", "answers with no input");
  refused("echo 2: 5 >answers.txt", ".", "answers with no input");
  refused("mkfifo a.txt; echo 2: 5 >a.answers", ".", "a.txt: not a regular file");
  refused("echo 1A >a.txt; mkfifo a.answers", "a.txt", "a.answers: not a regular file");
  refused("ln -s $'\\e.txt' $'\\e.txt'", ".", "./\\u{1b}.txt: cannot read: Too many levels");
  refused("echo 1B >a.txt; echo 2: 5 >a.answers", ".", "a.txt:1:2");
  CHECK(sandbox.run("rm d/a.answers; keypad-solve check d").status == 2);
}

TEST_CASE("check reads answers where people keep them") {
  const Sandbox sandbox;
  const std::string example = support::lines_of(oracle::example);
  for (const char* input : {"y/day21/input", "y/2024_21_input.txt", "y/day21/2.txt"})
    sandbox.write(input, example);
  sandbox.write("y/day21/answers.txt", "Part 1: 126384\nPart 2: 154115708116294\n");
  sandbox.write("y/2024_21a_answer.txt", "126384");
  sandbox.write("y/day01/input.txt", "3   4\n");
  sandbox.write("y/day01/answers.txt", "abc\n");
  sandbox.write("y/day02/answers.txt", "1\n2\n");
  const Result result = sandbox.run("keypad-solve check y");
  CHECK(result.status == 0);
  CHECK_THAT(result.out, has("skip  y/day01/input.txt: another day's\n") &&
                             has("skip  y/day21/2.txt: no answers\n") &&
                             has("3 passed, 0 failed, 3 skipped"));

  CHECK(sandbox.run("keypad-solve check y/day01").status == 2);
  CHECK_THAT(sandbox.run("echo junk >y/day21/input; keypad-solve check y").err,
             has("day21/input: no codes"));
}

TEST_CASE("check cannot pass a failing folder") {
  const Sandbox sandbox;
  for (const char* input : {"a/day21.txt", "a/day21.second", "c/input.dat"})
    sandbox.write(input, "029A");
  sandbox.write("a/day21.answers", "2: 1972");
  sandbox.write("a/day21.second.answers", "2: 1");
  CHECK_THAT(sandbox.run("keypad-solve check a").out,
             has("FAIL  a/day21.second") && has("1 passed, 1 failed"));
  sandbox.write("b/day21/puzzle2.txt", "029");
  sandbox.write("b/day21/puzzle2.answers", "2: 1972");
  check_refused(sandbox, "keypad-solve check b", "puzzle2.txt:1:4");
  check_refused(sandbox, "keypad-solve check c", "it holds 1 file");
}

TEST_CASE("check says when robot counts were meant as parts") {
  const Sandbox sandbox;
  sandbox.write("inputs/example.answers", "1: 126384\n2: 154115708116294\n");
  const Result result = sandbox.run("keypad-solve check inputs/example.txt");
  CHECK(result.status == 1);
  CHECK_THAT(result.out, has("write 'Part 1:'") && has("write 'Part 2:'"));
}
