#include "keypad/sequence.hpp"
#include "support/pastes.hpp"
#include "support/testing.hpp"

using namespace keypad;

namespace {

const std::string inner = "<A^A>^^AvvvA";
const std::string middle = "v<<A>>^A<A>AvA<^AA>A<vAAA>^A";
const std::string trace = middle + '/' + inner;

std::string entries(const std::string& text, std::size_t robots = 0) {
  std::string whole = support::entries_in(text, robots, text.size());
  CHECK((support::entries_in(text, robots, text.size() < 1000 ? 1 : 4099) == whole));
  return whole;
}

std::string shortest(const std::string& code, std::size_t robots) {
  std::string keys;
  ShortestSequences(Code::parse(code), Robots{robots}).write(0, [&](std::string_view piece) {
    keys += piece;
  });
  return keys;
}

std::string wrapped(const std::string& keys, std::size_t width) {
  std::string text;
  for (std::size_t start = 0; start < keys.size(); start += width)
    text += keys.substr(start, width) + "\r\n";
  return text;
}

}  // namespace

TEST_CASE("one sequence, as people paste it") {
  for (const std::string& text : std::vector<std::string>{
           "\xEF\xBB\xBF# keys\r\n029a: <A ^\tA\r\n\r\n>^^A # more\nVVVA", "029A\n" + inner,
           inner + "\n029A\n", inner + " 029A", "029A" + inner, "029A -> " + inner + " <-- mine",
           "029A => `" + inner + "`.", "> 029A: " + inner, "code=029A, keys=\"" + inner + "\"",
           "| 029A | **" + inner + "** |",
           "029A ['<', 'A', '^', 'A', '>', '^', '^', 'A', 'v', 'v', 'v', 'A']",
           R"(029A: ["<A","^A",">^^A","vvvA"])", "\x1b[1m029A\x1b[0m: \x1b[32m" + inner + "\x1b[0m",
           "A robot types 029A from A to A, caf\xE9:\nRobot A: " + inner,
           "029A: <A^A>^^Avvv\nA (twelve)", "029A: Vec<char> " + inner}) {
    CAPTURE(text);
    CHECK(entries(text) == "[029A " + inner + ']');
  }
}

TEST_CASE("no key is dropped unseen") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"<A\n^x", ":2:2: 'x'"},
      {"<A^A3>^^A", ":1:5: '3'"},
      {"<A^A-^^A", ":1:5: '-'"},
      {"<A^A:>^^A", ":1:5: ':'"},
      {"x<A^A>^^A", ":1:1: 'x'"},
      {"< A ^ x A", ":1:7: 'x'"},
      {"<A^a>^^AvvvA", ":1:4: 'a'"},
      {"<A^A\u2192^^A", ":1:5: '\u2192'"},
      {std::string(100, '<') + "x", ":1:101: 'x'"}};
  for (const auto& [text, place] : cases) CHECK_THAT(entries(text), has(place + " is not a key"));
  CHECK_THAT(entries("1A: 2A: <"), has("no keys follow the label '1A:'"));
  CHECK(entries("Robot #1: <A") == "[ <A]");
  CHECK(entries("<^A^ <^A^^>AvvvA then <A") == "[ <^A^<^A^^>AvvvA][ <A]");
}

TEST_CASE("a sequence ends with its code, legal or not, and wrapped ones join") {
  CHECK(entries(inner + '\n' + inner) == "[ " + inner + "][ " + inner + ']');
  CHECK(entries("['" + inner + "', '" + inner + "']") == "[ " + inner + "][ " + inner + ']');
  CHECK(entries("<<^Av>>A\n^AvA") == "[ <<^Av>>A][ ^AvA]");
  CHECK(entries("3A: ^A>A 3A: ^AvA") == "[3A ^A>A][3A ^AvA]");

  support::Random random(17);
  for (std::size_t round = 0; round < 400; ++round) {
    const std::size_t robots = round < 398 ? round % 5 : 14;
    const std::string first = shortest(support::random_code(random), robots);
    const std::string second = shortest(support::random_code(random), robots);
    const std::size_t width = robots == 14 ? 80 : 1 + random() % 80;
    CAPTURE(round, width);
    CHECK((entries(wrapped(first, width) + wrapped(second, width), robots) ==
           "[ " + first + "][ " + second + ']'));
  }
}

TEST_CASE("layers make one trace, in either order") {
  for (const std::string& text :
       {middle + '\n' + inner, inner + '\n' + middle, "in=" + inner + " out=" + middle,
        inner + "\n\n" + wrapped(middle, 10)}) {
    CAPTURE(text);
    CHECK(entries(text, 2) == "[ " + trace + ']');
  }
  CHECK(entries(middle + '\n' + inner + "\n029A\n" + middle + '\n' + inner + "\n029A", 2) ==
        "[029A " + trace + "][029A " + trace + ']');
  CHECK(entries("029A: " + inner + "\n029A: " + middle + "\n029A: " + inner, 2) ==
        "[029A " + trace + "][029A " + inner + ']');

  support::Random random(18);
  for (std::size_t round = 0; round < 200; ++round) {
    std::string text;
    std::string expected;
    for (const std::string& code : support::random_codes(random, 2)) {
      const std::array layers{shortest(code, 2), shortest(code, 1), shortest(code, 0)};
      for (std::size_t i = 0; i < 3; ++i) text += layers[round % 2 == 0 ? i : 2 - i] + '\n';
      expected += "[ " + layers[0] + '/' + layers[1] + '/' + layers[2] + ']';
    }
    CHECK(entries(text, 2) == expected);
  }
}

TEST_CASE("a list of codes labels nothing") {
  CHECK(entries("['029A', '980A']\n" + inner) == "[029A][ " + inner + ']');
}

TEST_CASE("a layer that is printed twice is one layer") {
  const std::string outer = shortest("029A", 2);
  const std::string own_middle = shortest("029A", 1);
  const std::string own_inner = shortest("029A", 0);
  for (const auto& order : {std::vector{outer, own_middle, own_middle, own_inner, own_inner},
                            std::vector{own_inner, own_inner, own_middle, own_middle, outer}}) {
    std::string text;
    for (const std::string& layer : order) text += "keys " + layer + '\n';
    CHECK(entries(text, 2) == "[ " + outer + '/' + own_middle + '/' + own_inner + ']');
  }
}

TEST_CASE("moves that follow on are one sequence") {
  CHECK(entries("A->0 <A\n0 to 2: ^A\n('2', '9') >^^A\n9\u2192A vvvA") == "[029A " + inner + ']');
  CHECK(entries("3->7 <<^^A\nA->0 <A") == "[7 <<^^A][0 <A]");
  CHECK(entries("robot 1 -> 2: " + inner) == "[ " + inner + ']');
}
