#include <nlohmann/json.hpp>

#include "support/testing.hpp"

using nlohmann::json;
using support::Result;
using support::Sandbox;

TEST_CASE("diagnose in words") {
  const Sandbox sandbox;
  const std::string diagnose = "keypad-solve diagnose inputs/example.txt --answer ";
  const Result right = sandbox.run(diagnose + "126384");
  CHECK(right.status == 0);
  CHECK(right.out == "126384 is right for 2 robots.\n");

  const Result wrong = sandbox.run(diagnose + "175396398527088");
  CHECK(wrong.status == 1);
  CHECK_THAT(wrong.out, has("too high for 25 robots") && has("consistent with") &&
                            has("moves right before up") && !has("154115708116294"));
  CHECK_THAT(sandbox.run(diagnose + "-603366074").out, has("wraps round at 32 bits"));
  CHECK_THAT(sandbox.run(diagnose + "126383").out, has("too low") && has("--per-code") &&
                                                       has("replay") && has("judge") &&
                                                       !has("126384"));

  check_refused(sandbox, "keypad-solve diagnose inputs/example.txt", "needs --answer");
  check_refused(sandbox, diagnose + "1.5", "not a whole number");
  check_refused(sandbox, diagnose + "1 --robots 101", "limit of 100");
}

TEST_CASE("diagnose in JSON") {
  const Sandbox sandbox;
  const auto diagnose = [&](const std::string& answer) {
    return json::parse(
        sandbox.run("keypad-solve diagnose --json --answer " + answer + " <inputs/example.txt")
            .out);
  };
  CHECK(
      diagnose("126384") ==
      R"({"verdict":"right","robots":"2","direction":null,"codes":[],"explanations":[],"other":[]})"_json);
  CHECK(diagnose("126383")["verdict"] == "unexplained");
  CHECK(diagnose("2147483647 --robots 25")["other"] == R"([{"kind":"saturation"}])"_json);
  CHECK(diagnose("175396398527088") == R"({
      "verdict":"explained", "robots":"25", "direction":"high", "other":[], "codes":[],
      "explanations":[{"robots":"25", "example":false, "wrap_bits":null, "routes":[
        {"pad":"directional","from":"v","to":"A","typed":">^A","best":"^>A"},
        {"pad":"numeric","from":"2","to":"9","typed":">^^A","best":"^^>A"}]}]})"_json);
}

TEST_CASE("diagnose says true things of the example, and of what it did not try") {
  const Sandbox sandbox;
  const std::string diagnose = "keypad-solve diagnose inputs/example.txt --answer ";
  CHECK_THAT(sandbox.run(diagnose + "310188").out,
             has("runs 3 robots") && has("would show on the example"));
  CHECK(sandbox.run(diagnose + "126,384 && " + diagnose + "154115708116294.0").status == 0);
  CHECK_THAT(sandbox.run(diagnose + "124560").out,
             has("2 robots.\n456A alone seems too low.\n") && !has("126384") && !has("1824"));
  CHECK_THAT(sandbox.run("keypad-solve diagnose inputs/every-code.txt --answer 5").out,
             has("single codes were not tried"));
}

TEST_CASE("diagnose leads with the likeliest mistake, and says what it left") {
  const Sandbox sandbox;
  const std::string common = sandbox.run("keypad-solve diagnose", "029A: 68\n379A: 68").out;
  CHECK(common.find("3 to 7: ^^<<A") < common.find("the same number of presses"));
  const Result left = sandbox.run("keypad-solve diagnose", "029A: 68\n980A: 60 777777");
  CHECK(left.status == 2);
  CHECK_THAT(left.out, has("line 2: 777777"));
  CHECK_THAT(sandbox.run("keypad-solve diagnose", "029A: 68\n# 379A: 68").out, has("comments"));

  CHECK(sandbox.run("keypad-solve diagnose", "029A: 68 # fine\r379A: 68").status == 1);

  std::string all;
  for (const std::string& code : support::all_puzzle_codes())
    all += code + ": " + oracle::presses(code, 3).get_str() + '\n';
  const std::string report = sandbox.run("keypad-solve diagnose", all).out;
  CHECK_THAT(report, has("runs 3 robots"));
  CHECK(std::ranges::count(report, '\n') <= 30);
}

TEST_CASE("diagnose reads a table, and replay does not") {
  const Sandbox sandbox;
  sandbox.write("t.py", "{'A<': 'v<<A', 'Av': '<vA', 'A^': '<A', # by hand\r'vA': '>^A'}");
  const Result result = sandbox.run("keypad-solve diagnose t.py");
  CHECK(result.status == 1);
  CHECK_THAT(result.out, has("t.py:2: directional pad, v to A: >^A costs more") &&
                             has("It should be ^>A. It shows from 5 robots on") && has("Missing") &&
                             has("< to A"));
  sandbox.write("u.py", "{'A<': 'v<<', 'Av': '<v', 'A^': '<', 'vA': '^>', '^A': '>><', '>A': '^'}");
  CHECK_THAT(sandbox.run("keypad-solve diagnose u.py").out, has("^ to A: >><A goes off the edge"));
  check_refused(sandbox, "keypad-solve replay t.py", "'keypad-solve diagnose' reads those");
}

TEST_CASE("in source code, only a table or the comments are evidence") {
  const Sandbox sandbox;
  const std::string source = R"(import sys
# 789
#  0A
#  ^A
# <v>
PADS = ["789", "456", "123", " 0A"], [" ^A", "<v>"]
def cost(code, depth=25):
    best = None
    return 68 * 379 if code == "379A" else int(code[:-1])
)";
  sandbox.write("s.py", source);
  check_refused(sandbox, "keypad-solve diagnose s.py", "no table of routes was found");
  check_refused(sandbox, "keypad-solve replay s.py", "this is source code");

  sandbox.write(
      "s.py",
      source + "# 379A: v<<A>>^AvA^Av<<A>>^AAv<A<A>>^AAvAA^<A>Av<A>^AA<A>Av<A<A>>^AAAvA^<A>A");
  CHECK_THAT(sandbox.run("keypad-solve diagnose s.py").out,
             has("s.py:10: numeric pad, 3 to 7: ^^<<A") && has("Only its comments") && !has("0A:"));
  CHECK_THAT(sandbox.run("keypad-solve replay s.py").out, has("Legal but long") && !has("Panic"));
}

TEST_CASE("diagnose reads presses, and keeps the right ones to itself") {
  const Sandbox sandbox;
  CHECK_THAT(sandbox.run("keypad-solve diagnose 379A --answer 68").out,
             has("68, read as its presses, is too high") && has("3 to 7: ^^<<A") && !has("64"));
  CHECK(sandbox.run("keypad-solve diagnose 379A --answer 24256").out ==
        "24256, read as the total, is right for 2 robots.\n");
  CHECK(sandbox.run("keypad-solve diagnose 029A 980A --answer 60772").status == 0);

  for (const std::string paste :
       {"029A: 68 * 29 = 1972\n379A: 68 * 379 = 25772\nPart 1: 27744", "1972 029A\n25772 379A",
        "v<<A>>^AvA^Av<<A>>^AAv<A<A>>^AAvAA^<A>Av<A>^AA<A>Av<A<A>>^AAAvA^<A>A",
        "029A 68 82050061710\n379A 68 77985628636"}) {
    CAPTURE(paste);
    const json printed = json::parse(sandbox.run("keypad-solve diagnose --json", paste).out);
    CHECK(printed["codes"] == R"([{"code":"379A","direction":"high"}])"_json);
    CHECK(printed["explanations"][0]["routes"][0]["typed"] == "^^<<A");
  }
}
