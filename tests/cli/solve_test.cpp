#include <nlohmann/json.hpp>

#include "support/testing.hpp"

using nlohmann::json;
using support::Result;
using support::Sandbox;

namespace {

const std::string both_parts = "126384\n154115708116294\n";

}  // namespace

TEST_CASE("totals from files and pipes") {
  const Sandbox sandbox;
  const Result result = sandbox.run("keypad-solve inputs/example.txt");
  CHECK(result.status == 0);
  CHECK(result.out == both_parts);
  CHECK(result.err.empty());
  CHECK(sandbox.run("dd if=inputs/example.txt bs=1 status=none | keypad-solve").out == both_parts);
  CHECK(
      sandbox.run("keypad-solve - --robots 025,0..0,2^1 --method search <inputs/example.txt").out ==
      "154115708116294\n25392\n126384\n");

  sandbox.write("[a,b]",
                "\xEF\xBB\xBF"
                "First half\n029A 980A");
  sandbox.write("-b",
                "\xEF\xBB\xBF"
                "Second half\n179A 456A");
  const Result summed = sandbox.run("keypad-solve --robots=2,25 '[a,b]' - -- -b", "379A");
  CHECK(summed.out == both_parts);
  CHECK_THAT(summed.err, has("-b:1: skipped the title 'Second half'"));
}

TEST_CASE("a large file on standard input is read from where it stands, to its end") {
  const Result result = Sandbox().run(
      "{ echo 999A; yes 029A | head -n 500000; } >big; { read -r _; keypad-solve --robots 2; cat; "
      "} <big");
  CHECK(result.out == std::to_string(500000L * 68 * 29) + '\n');
}

TEST_CASE("a table for each code") {
  const Sandbox sandbox;
  CHECK(sandbox.run("keypad-solve --per-code --robots 0,2", "029a 0A 029A").out ==
        "code  robots  presses  value  complexity\n"
        "029A       0       12     29         348\n"
        "029A       2       68     29        1972\n"
        "0A       0        4      0           0\n"
        "0A       2       28      0           0\n"
        "029A       0       12     29         348\n"
        "029A       2       68     29        1972\n"
        "\n696\n3944\n");
  CHECK(
      sandbox.run("keypad-solve --per-code --robots 2 --mod 50 | tail -n 3 | xargs", "980A").out ==
      "980A 2 10 980 0 0\n");
}

TEST_CASE("rows keep their order across batches, threads and kinds of code") {
  const Sandbox sandbox;
  support::Random random(22);
  std::vector<std::string> codes = support::random_codes(random, 30'000, 1, 12);
  codes[20'000] = support::random_code(random, 30);
  sandbox.write("codes", support::lines_of(codes));
  std::string expected;
  for (const std::string& code : codes) {
    expected += code + ' ' + oracle::presses(code, 25).get_str() + ' ' +
                oracle::total({code}, 25).get_str() + '\n';
  }
  CHECK((sandbox.run("keypad-solve codes --per-code --robots 25 | awk '/A / { print $1, $3, $5 }'")
             .out == expected));
}

TEST_CASE("rows come out before the input ends") {
  CHECK_THAT(Sandbox()
                 .run("coproc keypad-solve --per-code; echo 29A 029A >&${COPROC[1]}\n"
                      "timeout 20 head -n 4 <&${COPROC[0]}")
                 .out,
             has("1972"));
}

TEST_CASE("JSON") {
  const Sandbox sandbox;
  CHECK(sandbox.run("keypad-solve inputs/example.txt --robots 25 --json").out ==
        R"({"results":[{"robots":"25","total":"154115708116294"}]})"
        "\n");
  const json printed =
      json::parse(sandbox.run("keypad-solve inputs/example.txt --json --per-code").out);
  CHECK(printed["codes"].size() == 10);
  CHECK(printed["codes"][0] == json{{"code", "029A"},
                                    {"robots", "2"},
                                    {"presses", "68"},
                                    {"value", "29"},
                                    {"complexity", "1972"}});
  CHECK(printed["results"][1]["total"] == "154115708116294");

  const Result cut = sandbox.run("keypad-solve --json --per-code", "029A 98");
  CHECK(cut.status == 2);
  CHECK_FALSE(json::accept(cut.out));
  CHECK_THAT(cut.out, !has("total"));
}

TEST_CASE("--expect") {
  const Sandbox sandbox;
  CHECK(sandbox.run("keypad-solve inputs/example.txt --expect 126384,154115708116294").status == 0);
  CHECK(sandbox.run("keypad-solve inputs/example.txt --mod 1000 --expect 384,154115708116294")
            .status == 0);
  const Result wrong = sandbox.run("keypad-solve inputs/example.txt --expect 126384,7");
  CHECK(wrong.status == 1);
  CHECK(wrong.out == both_parts);
  CHECK(wrong.err == "keypad-solve: mismatch at --robots 25: expected 7, actual 154115708116294\n");
}

TEST_CASE("bad usage names its cause") {
  const Sandbox sandbox;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"--robots -1", "'-1' is not a whole number"},
      {"--robots ''", "--robots needs a value"},
      {"--mod= 7 inputs/example.txt", "--mod needs a value"},
      {"--robots 1,000", "thousands comma"},
      {"--robots 2,0..10,024", "thousands comma"},
      {"--expect days", "--expect: 'days' is not a whole number"},
      {"--expct keys", "did you mean '--expect'?"},
      {"--robots 2,", "'' is not a whole number"},
      {"--robots", "--robots needs a value"},
      {"--robots 2 --robots 3", "--robots is given more than once"},
      {"--robots 1e9", "add --mod M"},
      {"--robts 2", "did you mean '--robots'?"},
      {"--json=false", "--json takes no value"},
      {"--mod 0", "1 or more"},
      {"--method fast", "neither 'ordered' nor 'search'"},
      {"--expect 126384", "1 number for 2 robot counts"},
      {"missing.txt", "missing.txt: cannot read: No such file"},
      {"$'\\e[2Jx'", "\\u{1b}[2Jx: cannot read"},
      {"inputs", "this is a folder"},
      {"029A", "echo '029A' | keypad-solve"},
      {"inputs/example.txt /dev/null", "/dev/null: no codes found"},
      {"/dev/zero", "not UTF-8 text"},
      {"<(yes 1 | tr -d '\\n' 2>/dev/null)", "limit of 1,000,000 digits"},
      {"expalin 029A", "did you mean 'explain'?"},
      {"diagnos --answer 5", "did you mean 'diagnose'?"},
      {"--robots 3 explain 029A", "must come first"},
      {"check inputs --json", "has no option '--json'"},
      {"keys 029A explain", "unexpected argument 'explain'"},
  };
  for (const auto& [arguments, cause] : cases)
    check_refused(sandbox, "keypad-solve " + arguments, cause, "029A");
}

TEST_CASE("streams that a parent left non-blocking are waited for") {
  const Sandbox sandbox;
  const std::string unblock = "dd count=0 status=none ";
  CHECK(sandbox
            .run("{ sleep 0.3; echo 029A; } | { " + unblock +
                 "iflag=nonblock; keypad-solve --robots 2; }")
            .out == "1972\n");
  CHECK(sandbox
            .run("{ " + unblock +
                 "oflag=nonblock; keypad-solve keys 029A --robots 14; } | { sleep 0.3; wc -c; }")
            .out == mpz_class(oracle::presses("029A", 14) + 1).get_str() + '\n');
}

TEST_CASE("failed output is never a success") {
  const Sandbox sandbox;
  check_refused(sandbox, "keypad-solve inputs/example.txt >/dev/full", "No space left");
  check_refused(sandbox, "keypad-solve keys 029A --robots 14 >/dev/full", "No space left");
  for (const std::string before : {"", "trap '' PIPE; "}) {
    CHECK(sandbox
              .run(before +
                   "keypad-solve inputs/example.txt --robots 0..9999 | true; exit $PIPESTATUS")
              .status == 141);
  }
}

TEST_CASE("running out of memory is a message", "[limited-memory]") {
  check_refused(Sandbox(), "ulimit -v 60000; keypad-solve inputs/example.txt --robots 1e8",
                "out of memory");
}

TEST_CASE("help and version") {
  const Sandbox sandbox;
  CHECK_THAT(sandbox.run("keypad-solve --help").out,
             has("Examples:") && has("--per-code") && has("diagnose"));
  CHECK_THAT(sandbox.run("keypad-solve keys -h").out, has("--limit K"));
  CHECK(sandbox.run("keypad-solve --version").out.starts_with("keypad-solve 1."));
}

TEST_CASE("on a terminal") {
  const Sandbox sandbox;
  const Result bare = sandbox.run_on_terminal("keypad-solve");
  CHECK(bare.status == 2);
  CHECK_THAT(bare.out, has("Usage: keypad-solve"));
  CHECK(sandbox.run_on_terminal("keypad-solve inputs/example.txt --robots 2").out == "126384\r\n");
}

// With sanitizers, a thread that is still starting at the end shows as a leak now and then.
TEST_CASE("quick commands on a terminal end cleanly") {
  const Result result = Sandbox().run_on_terminal(
      "for _ in {1..100}; do keypad-solve --version >/dev/null || exit; done");
  CHECK(result.status == 0);
  CHECK(result.out.empty());
}

TEST_CASE("progress shows only for work, in the foreground, on a terminal that can erase it") {
  const Sandbox sandbox;
  const std::string work = "timeout --foreground 2 keypad-solve inputs/example.txt --robots 1e8";
  const auto screen = [&](const std::string& script) {
    return sandbox.run_on_terminal(script).out;
  };
  CHECK_THAT(screen(work), has("solving: ") && has(" 1 s"));
  const std::string waiting = "{ sleep 1.8; echo 029A; } | keypad-solve --robots 2";
  CHECK(screen(waiting + "; TERM=dumb " + work + " >/dev/null; true") == "1972\r\n");
  CHECK_THAT(screen("set -m; " + work + " & wait"), !has("solving"));
}
