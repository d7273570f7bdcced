#include <sstream>

#include "support/testing.hpp"

using support::Result;
using support::Sandbox;

namespace {

std::vector<std::string> lines_in(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

}  // namespace

TEST_CASE("explain shows why a route wins") {
  const Sandbox sandbox;
  CHECK_THAT(sandbox.run("keypad-solve explain 379A").out,
             has("takes 64 presses") && has("3 to 7  <<^^A   23") &&
                 has("4 more: 68 presses in place of 64"));
  CHECK_THAT(
      sandbox.run("keypad-solve explain 129A").out,
      has("<<^A    ruled out: it crosses the gap") && has("ties here, but loses from 4 robots on"));
  CHECK_THAT(sandbox.run("keypad-solve explain 029A --robots 25").out,
             has("the person        82050061710 presses") && has("... robots 23 to 8 ..."));
  CHECK_THAT(sandbox.run("keypad-solve explain 0A --robots 200").out,
             has(oracle::presses("0A", 200).get_str()));
}

TEST_CASE("explain puts each key under the A that presses it, within the width") {
  const Sandbox sandbox;
  for (const std::size_t columns : {60U, 80U, 200U}) {
    const auto lines = lines_in(
        sandbox.run("COLUMNS=" + std::to_string(columns) + " keypad-solve explain 1708A").out);
    std::string person;
    for (std::size_t row = 0; row < lines.size(); ++row) {
      CHECK(lines[row].size() <= columns);
      if (!lines[row].starts_with("the person  ")) continue;
      person += lines[row].substr(18);
      for (std::size_t below = row + 1; below <= row + 3; ++below) {
        for (std::size_t column = 18; column < lines[row].size(); ++column) {
          CHECK((lines[below].at(column) != ' ') == (lines[below - 1].at(column) == 'A'));
        }
      }
    }
    CHECK(oracle::simulate(person, 2).typed == "1708A");
  }
}

TEST_CASE("colour only on a terminal that wants it") {
  const Sandbox sandbox;
  CHECK_THAT(sandbox.run_on_terminal("keypad-solve explain 379A").out, has("\x1b["));
  CHECK_THAT(sandbox.run_on_terminal("NO_COLOR=1 keypad-solve explain 379A").out, !has("\x1b["));
  CHECK_THAT(sandbox.run("keypad-solve explain 379A").out, !has("\x1b["));
}

TEST_CASE("long work shows its progress on a terminal, and takes the line away again") {
  const Sandbox sandbox;
  const std::string shown =
      sandbox.run_on_terminal("NO_COLOR=1 keypad-solve judge --timeout 2 -- sleep 9").out;
  CHECK_THAT(shown, has("\r\x1b[Krunning it as it stands: 1 s") && has(" s\r\x1b[KSLOW"));
  CHECK_THAT(sandbox.run_on_terminal("(sleep 1.5; echo 029A) | keypad-solve").out, !has("reading"));
}

TEST_CASE("keys") {
  const Sandbox sandbox;
  CHECK(sandbox.run("keypad-solve keys 029a --robots 0 --limit 1e30").out ==
        "<A^A^^>AvvvA\n<A^A>^^AvvvA\n<A^A^>^AvvvA\n");
  CHECK(sandbox.run("keypad-solve keys 029A --limit 40000 | sort -u | wc -l").out == "32768\n");
  CHECK(sandbox.run("keypad-solve keys 029A --robots 1000 --force | head -c 100").out.size() ==
        100);
  // The reader starts after the writer has ended, so this fails if spliced pages are ever reused.
  CHECK(sandbox
            .run("keypad-solve keys 1A --robots 12 >file; keypad-solve keys 1A --robots 12 | "
                 "{ sleep 0.3; cmp - file; }")
            .status == 0);
  CHECK(sandbox.run("keypad-solve keys 579A --robots 14 | keypad-solve replay --robots 14").out ==
        "579A\nLegal and shortest: " + oracle::presses("579A", 14).get_str() +
            " presses with 14 robots.\n");

  check_refused(sandbox, "keypad-solve keys 029A --robots 25", "82050061710 presses");
  check_refused(sandbox, "keypad-solve keys 029A --robots 1001 --force", "limit of 1,000");
  check_refused(sandbox, "keypad-solve keys 029A --robots 2,25", "a single count");
  check_refused(sandbox, "keypad-solve keys 029A --limit 0", "1 or more");
  check_refused(sandbox, "keypad-solve keys 029", "missing its final A");
  check_refused(sandbox, "keypad-solve explain '029A 980A'", "expected one code");
}

TEST_CASE("replay's reports") {
  const Sandbox sandbox;
  const auto report = [&](const std::string& keys, int robots) {
    const Result result =
        sandbox.run("keypad-solve replay --robots " + std::to_string(robots), keys);
    return result.out + std::to_string(result.status);
  };
  CHECK(report("<A^A\n^>^A", 0) == "029\nLegal and shortest: 8 presses with 0 robots.\n0");
  CHECK(report("AAA", 1000) == "AAA\nLegal and shortest: 3 presses with 1000 robots.\n0");
  CHECK(report("<<vA>>^AvA^A", 1) ==
        "\nPanic at press 2: robot 1 is sent < from ^, over the gap of its directional pad.\n"
        "  <<vA>>^AvA^A\n   ^\n1");
  CHECK(report("3A: ^A>A 3A: ^AvA", 0) ==
        "3\nLine 1, labelled 3A:\nPanic at press 3: the door's robot is sent > from 3, off the "
        "edge of the numeric pad.\n"
        "  ^A>A\n    ^\n3A\nLine 1, labelled 3A:\nLegal and shortest: 4 presses with 0 robots.\n1");
  CHECK(report("^A^", 0) == "3\nUnfinished: 1 press left over after the last door key.\n1");
  CHECK(report("6A: ^AvA", 0) == "3A\nLine 1, labelled 6A:\nWrong code: the label says 6A.\n1");
  CHECK(report("<A>A<v<>A^>A", 1) ==
        "3A\nLegal but long: 12 presses, where the fewest is 10.\n"
        "The first waste is in door move 2, 3 to A:\n"
        "  robot 1 goes from A to v by <v<>A, which costs 2 presses more than <vA.\n1");
  CHECK_THAT(report("029A: <A^A>^^AvvvA", 2), has("With 0 robots it types 029A: try --robots 0."));

  check_refused(sandbox, "keypad-solve replay", "'x' is not a key", "<Ax");
  check_refused(sandbox, "keypad-solve replay", "no keys found");
  check_refused(sandbox, "keypad-solve replay --robots 1001", "limit of 1,000", "A");
  check_refused(sandbox, "keypad-solve replay --speed 3", "only to --watch", "A");
  check_refused(sandbox, "keypad-solve replay --watch", "needs a terminal", "A");
}

TEST_CASE("replay judges a trace once, at its own depth") {
  const Sandbox sandbox;
  const std::string middle = "v<<A>>^A<A>AvA<^AA>A<vAAA>^A\n";
  CHECK(sandbox.run("keypad-solve replay", "\n<A^A>^^AvvvA\n" + middle).out ==
        "029A\nLine 2, a trace of 2 layers:\nLegal and shortest: 28 presses with 1 robot.\n");
  CHECK_THAT(
      sandbox.run("keypad-solve replay --robots 0", "029A\n0: <A\n2: ^A\n9: >^^A\nA: vvvA").out,
      has("Legal and shortest: 12 presses"));
  const Result unfit = sandbox.run("keypad-solve replay", middle + "<A^A^^>AvvvA");
  CHECK(unfit.status == 1);
  CHECK_THAT(unfit.out,
             has("on line 2 is not what the layer of 28 on line 1 types: they part at its key 5"));
  CHECK_THAT(sandbox.run("keypad-solve replay", "<<vAA>A>^AAvA<^A>AvA^A\n<<vAA>^A>A\n<<^A").out,
             has("Panic at press 2: robot 2") &&
                 has("robot 1 crosses the gap too, first on A to <.\n") &&
                 has("the door's robot crosses the gap too, first on A to 1. Its routes take 4 "
                     "presses fewer"));
}

TEST_CASE("replay reads moves and comments, and holds no unknown form to be a panic") {
  const Sandbox sandbox;
  CHECK(sandbox.run("keypad-solve replay", "3->7 <<^^A").out ==
        "7\nLine 1, the move 3 to 7:\nLegal and shortest: 5 presses with 0 robots.\n");
  CHECK_THAT(sandbox.run("keypad-solve replay --robots 0", "3A: ^AvA\n# 0A: <A>A").out,
             has("comments were left") && !has("0A"));
  for (const std::string paste : {"A to <: v<<A", "first <<<vA\nsecond >>>>A"}) {
    const Result result = sandbox.run("keypad-solve replay", paste);
    CHECK(result.status == 2);
    CHECK_THAT(result.out, has("not understood") && !has("Panic"));
  }
}

TEST_CASE("replay's memory is bounded", "[limited-memory]") {
  const Sandbox sandbox;
  const std::string replay = " | (ulimit -v 60000; keypad-solve replay --robots 18)";
  CHECK(sandbox.run("keypad-solve keys 707A --robots 18 --force | fold -w 80" + replay).status ==
        0);
  check_refused(sandbox, "yes 'noise 12 x' | head -c 80000000" + replay, "no keys found");
}

TEST_CASE("explain compares routes") {
  const Sandbox sandbox;
  CHECK_THAT(sandbox.run("keypad-solve explain '<<^^' '^^<<A'").out,
             has("     2     23     27\n") && has("With 2 robots, <<^^A beats ^^<<A by 4") &&
                 !has("\n     3 "));
  CHECK_THAT(sandbox.run("keypad-solve explain '>^' '^>' --robots 1").out,
             has("tie with 1 robot") && has("With 4 robots, ^>A beats >^A"));
  CHECK_THAT(sandbox.run("keypad-solve explain '^^<' '^<<'").out,
             has("the same with any number of robots"));
  CHECK_THAT(sandbox.run("keypad-solve explain '<<^A' '^<<A'").out,
             has("<<^A is illegal from A to 1") && !has("^<<A is illegal"));
  CHECK_THAT(sandbox.run("keypad-solve explain 3 7; keypad-solve explain v A").out,
             has("3 to 7  <<^^A   23") && has("v to A  ^>A"));
  check_refused(sandbox, "keypad-solve explain 3 v", "not keys on one pad");
  check_refused(sandbox, "keypad-solve explain '<vA' 029A", "'029A' is not a route");
}

TEST_CASE("replay --watch") {
  const Sandbox sandbox;
  const std::string watch = "keypad-solve replay --watch --robots ";
  const Result panic =
      sandbox.run_on_terminal("echo '<<^A' | NO_COLOR=1 " + watch + "0 --speed 1000");
  CHECK(panic.status == 1);
  CHECK_THAT(panic.out, has("[0]") && has("!.!") && has("Panic at press 2") && !has("press 3"));

  const Result interrupted = sandbox.run_on_terminal(
      "echo AAAA | timeout --foreground --preserve-status -s INT 1 " + watch + "2 --speed 0.1");
  CHECK(interrupted.status == 130);
  CHECK(interrupted.out.ends_with("\x1b[?25h\r\n"));

  const Result too_long = sandbox.run_on_terminal("echo A | " + watch + "25");
  CHECK(too_long.status == 2);
  CHECK_THAT(too_long.out, has("does not fit"));
}
