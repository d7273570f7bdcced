#include "evidence/paste.hpp"

#include "core/text.hpp"
#include "evidence/table.hpp"
#include "keypad/sequence.hpp"
#include "support/testing.hpp"

using namespace keypad;
using support::Sandbox;

namespace {

Paste paste_of(const std::string& text, std::optional<Robots> robots = {}) {
  Cursor cursor(text);
  return read_paste(cursor, text, robots);
}

/// The wrong figures as `CODE/ROBOTS`, then `!` for each flaw and `?` for each thing left.
std::string doubts_in(const std::string& text, std::optional<Robots> robots = {}) {
  const Paste paste = paste_of(text, robots);
  std::string all;
  for (const Claim& claim : paste.claims)
    all += claim.is_wrong() ? formatted("{}/{} ", claim.code(), claim.robots.count) : "";
  return all + std::string(paste.flaws.size(), '!') + std::string(paste.left.size(), '?');
}

std::string faults_in(const Replacements& routes) {
  return joined(routes, " ", [](const Replacement& route) {
    return formatted("{}{}={}", symbol(route.move.from), symbol(route.move.to), route.typed.keys());
  });
}

std::string keys_for(const std::string& code, std::size_t robots) {
  std::string keys;
  ShortestSequences(Code::parse(code), Robots{robots}).write(0, [&](std::string_view piece) {
    keys += piece;
  });
  CHECK(oracle::simulate(keys, robots).typed == code);
  return keys;
}

/// A right paste, in parts. Those at odd places are evidence.
std::vector<std::string> right_paste(std::size_t form, const std::string& code) {
  const auto presses = [&](std::size_t robots) { return oracle::presses(code, robots).get_str(); };
  const std::string value = std::to_string(std::stoi(code));
  const std::string complexity = oracle::total({code}, 2).get_str();
  const std::vector<std::vector<std::string>> forms{
      {code + ": ", presses(2), "\n"},
      {code + ": expected ", presses(2), ", got ", presses(2), " (took 62 ms)\n"},
      {code + ": ", presses(2), " * " + value + " = ", complexity, "\n"},
      {"", presses(2), " " + code + "\r\n"},
      {code + " ", presses(2), " ", presses(25), "\n"},
      {code + " by depth: ", presses(0), ", ", presses(1), ", ", presses(2), ", ", presses(3), ", ",
       presses(4), "\n"},
      {code + ",", presses(2), "," + value + ",", complexity, "\n"},
      {"code='" + code + "' int(code[:-1])=" + value + " len(keys)=", presses(2), "\n"},
      {code + "\n0 ", presses(0), "\n1 ", presses(1), "\n2 ", presses(2), "\n3 ", presses(3), "\n"},
      {code + ": ", replaced(keys_for(code, 2), "A", "A|"), "\n"},
      {"| " + code + " | ", presses(25), ".00 |\n"},
      {code + ": ", keys_for(code, 2), "\n"},
      {code + "\n", keys_for(code, 0), "\n", keys_for(code, 1), "\n", keys_for(code, 2), "\nlen ",
       presses(2), "\n"},
      {"# " + code + "\n# ", keys_for(code, 2), "\n# ", keys_for(code, 1), "\n"},
      {code + "\nin ", keys_for(code, 2), "\nout ", keys_for(code, 1), "\nin ", keys_for(code, 1),
       "\nout ", keys_for(code, 0), "\n"}};
  return forms[form % forms.size()];
}

std::string corrupted(std::string text, support::Random& random) {
  if (!is_digit(text[0])) {
    char& key = text[random() % text.size()];
    key = replaced("<>^vA", std::string(1, key), "")[random() % 4];
    return text;
  }
  const mpz_class number(text);
  const std::vector<mpz_class> wrong{number + 2, number - 1, -number, number * 7 + 1, number + 400};
  return random() % 8 == 0 ? "NaN" : wrong[random() % wrong.size()].get_str();
}

}  // namespace

TEST_CASE("numbers as people write them") {
  const auto read = [](std::string_view text) {
    const Numeral numeral = numeral_at(text).value();
    return formatted("{}/{}/{}", numeral.length, numeral.value.get_str(), numeral.step.get_str());
  };
  CHECK(read("-184,716.00 ") == "11/-184716/1");
  CHECK(read("1_000_000,5") == "9/1000000/1");
  CHECK(read("72.242.026.390") == "14/72242026390/1");
  CHECK(read("8.2e10") == "6/82000000000/1000000000");
  CHECK(read("1.26384E+5") == "10/126384/1");
  CHECK(read("126\u00A0384 1") == "8/126384/1");
  CHECK(read("68.5") == "4/68/0");
  CHECK(read("126.000") == "7/126/0");
  CHECK(read("5e999999") == "8/0/0");
  CHECK_FALSE(numeral_at("-x").has_value());
}

TEST_CASE("a figure before every code is their total, or a heading's, or is left") {
  const std::string right = "\n029A: 68\n980A: 60\n179A: 68\n456A: 64\n379A: 64\n";
  CHECK(paste_of("Part 1: 126384" + right).claims.size() == 6);
  CHECK(doubts_in("My answer is 127900, from" + right) == "/2 ");
  CHECK(doubts_in("Part 2: 175396398527088" + right) == "/25 ");
  CHECK(doubts_in("Total: 127900\n029A: 68\n") == "?");
  CHECK(doubts_in("Total: 127900" + right + "Total: 126384") == "?");
  for (const char* const heading :
       {"[2024 Day 21] Help", "Python 3.11", "Read 500 routes", "7 8 9"})
    CHECK(doubts_in(heading + right).empty());
  CHECK(paste_of("Total: 127900").left.empty());
}

TEST_CASE("numbers go with their code") {
  const auto claims = [](const std::string& text) {
    return joined(paste_of(text).claims, " ",
                  [](const Claim& claim) { return claim.code() + '=' + claim.right.get_str(); });
  };
  CHECK(claims("029A: 68 * 29 = 1,972\n980A 60.0\nPart 1: 60772") ==
        "029A=68 029A=1972 980A=60 =60772");
  CHECK(claims("68 029A\n60 980A (0.5 ms)") == "029A=68 980A=60");
  CHECK(claims("I get 68, 60 for 029A, 980A") == "029A=68 980A=60");
  CHECK(claims("029A 980A\n68 60") == "029A=68 980A=60");
  CHECK(claims("68 * 29\n60 * 980") == "029A=68 980A=60");
  CHECK(claims("029A 980A\n68 29\n60 980") == "029A=68 980A=60");
}

TEST_CASE("a right paste is not accused for its form") {
  const std::string lengths = "029A 68\n980A 60\n179A 68\n456A 64\n379A 64\n";
  for (const std::string& right : std::vector<std::string>{
           "68 * 29, 60 * 980, 68 * 179, 64 * 456, 64 * 379. Together: 126384",
           "29 * 68 = 1972\n980 * 60 = 58800", "029A: 82 050 061 710",
           "029A: 82\u202F050\u202F061\u202F710", "029A 68 164 404 998", "029A:[12,28,68,164]",
           "The example gives 126384. I get 68 for 029A and 60 for 980A",
           "029A 980A 179A 456A 379A\n68 60 68 64 64\n29 980 179 456 379",
           "0A " + oracle::presses("0A", 2).get_str() + "\n1A " +
               oracle::presses("1A", 2).get_str() + '\n' + lengths + "126384"}) {
    CAPTURE(right);
    CHECK(doubts_in(right).empty());
  }
  CHECK(doubts_in("68 * 29 + 68 * 379 + 60 * 980") == "379A/2 ");
  CHECK(doubts_in("4000 * 29\n60 * 980") == "?");
  CHECK(doubts_in("029A: 82 050 061 712") == "029A/25 ");
  CHECK(doubts_in("379A: 64 presses, 96 ways") == "?");
  CHECK(doubts_in("379A: 64\n66.31it/s") == "?");
  CHECK(doubts_in("379A: theirs 64, ours 68") == "379A/2 ");
  CHECK(doubts_in("379A {'<vA': 1, 'v<<A': 1, '>>^A': 1} 64").find_first_not_of('?') ==
        std::string::npos);
}

TEST_CASE("a code may stand under its figures, or in a list before them") {
  CHECK(doubts_in("68\n029A\n60\n980A\n64\n379A").empty());
  CHECK(doubts_in("68\n029A\n60\n980A\n68\n379A") == "379A/2 ");
  CHECK(doubts_in("length: 70\ncode: 029A\n\nlength: 68\ncode: 379A") == "029A/2 379A/2 ");
  CHECK(doubts_in("70\n029A\n68\n980A\n60\n379A") == "?");
  CHECK(doubts_in("7\n029A\n68\n980A\n60\n379A\n68") == "379A/2 ");
  CHECK(doubts_in("I get 85028: for 029A, 980A, 379A it is 68, 60, 64").empty());
  CHECK(doubts_in("I get 68 for 029A and 60 for 980A, so 60772").empty());
  CHECK(doubts_in("60772 from 029A 68 980A 60").empty());
  CHECK(doubts_in("In 2 tries: for 029A, 980A, 379A it is 68, 60, 68").starts_with("379A/2 "));
  CHECK(doubts_in("It passes the example (126384), and 140A 671A 382A 907A 259A give 183376")
            .empty());
}

TEST_CASE("the costs of moves are not taken for a code's presses") {
  CHECK(doubts_in("379A: 12 + 23 + 11 + 18 = 64").empty());
  CHECK(doubts_in("379A: 12 + 27 + 11 + 18 = 68") == "379A/2 ");
  CHECK(doubts_in("379A\nA -> 3: 12\n3 -> 7: 23\n7 -> 9: 11\n9 -> A: 18\ntotal 64").empty());
  CHECK(doubts_in("379A\nA -> 3: 12\n3 -> 7: 23") == "??");
  CHECK(doubts_in("379A: min 68, max 92") == "379A/2 ?");
}

TEST_CASE("every figure is accounted for, is a fault, or is left") {
  for (const std::string right :
       {"029A: 8.2e10", "029A: 68 (1200 states, took 62 ms)", "029A with 3 robots: 164",
        "1: 029A 68 1972\n2: 980A 60 60772", "029A: 68, 28, 12", "029A: 68 widgets=4711",
        "06:14:03,120 DEBUG 029A len=68", "029A\n[src/main.rs:44:5] seq.len() = 68",
        "A->0 <A\n0->2 ^A\n2->A v>A"}) {
    CAPTURE(right);
    CHECK(doubts_in(right).empty());
  }
  CHECK(doubts_in("379A: expected 64, got 68") == "379A/2 ");
  CHECK(doubts_in("379A: 156") == "379A/2 ");
  CHECK(doubts_in("379A: 64 156") == "379A/2 ");
  CHECK(doubts_in("029A: 8.4e10") == "029A/25 ");
  CHECK(doubts_in("029A 68 445683086") == "029A/25 ");
  CHECK(doubts_in("029A: 68\n980A: 72.242.026.392") == "980A/25 ");
  CHECK(doubts_in("029A: -68") == "029A/2 ");
  CHECK(doubts_in("029A: 68", part_2) == "029A/25 ");
  CHECK(doubts_in("029A: 68\n379A: None") == "!");
  CHECK(doubts_in("029A: 68 777777") == "?");
  CHECK(doubts_in(support::lines_of(oracle::example) + "Part 1: 127900") == "/2 ");
}

TEST_CASE("keys show their routes, whatever their length") {
  CHECK(faults_in(paste_of("379A: ^A^^<<A>>AvvvA", Robots{0}).faults).empty());
  CHECK(faults_in(paste_of("179A: <<^A^^A>>AvvvA", Robots{0}).faults) == "A1=<<^A");
  CHECK(faults_in(paste_of("286A: <^A^^Av>A>>A", Robots{0}).faults) == "6A=>>A");
  CHECK(faults_in(paste_of("A->3 ^A\n3->7 ^^<<A\n7->A >>vvvA").faults) == "37=^^<<A");
  CHECK(doubts_in("A -> <: v<<A\n< -> A: >>^A") == "?");
  CHECK_THROWS_WITH(paste_of("029A: &lt;A^A&gt;^^AvvvA"), has("is HTML"));
  CHECK(doubts_in("379A: " + keys_for("029A", 2)) == "!");
}

TEST_CASE(
    "a right paste is never a panic, and one with any evidence corrupted is never an all-clear") {
  const Sandbox sandbox;
  support::Random random(32);
  for (std::size_t round = 0; round < 88; ++round) {
    std::vector<std::string> parts =
        right_paste(round, round == 8 ? "000A" : std::to_string(100 + random() % 900) + 'A');
    const std::string before = right_paste(round, "029A").size() == parts.size() && round % 2 == 0
                                   ? joined(right_paste(round, "029A"), "")
                                   : "";
    const std::string whole = before + joined(parts, "");
    CAPTURE(whole);
    CHECK(sandbox.run("keypad-solve diagnose", whole).status == 0);
    CHECK(sandbox.run("keypad-solve replay", whole).status == (whole.contains('<') ? 0 : 2));

    std::string& evidence = parts[1 + 2 * (random() % (parts.size() / 2))];
    evidence = corrupted(evidence, random);
    const std::string spoiled = before + joined(parts, "");
    CAPTURE(spoiled);
    CHECK(sandbox.run("keypad-solve diagnose", spoiled).status != 0);
  }
}

TEST_CASE("tables are found in each form, and nowhere else") {
  for (
      const std::string source :
      {R"({("A","<"): "v<<A", ("A","v"): "<vA", ("v","A"): ">^A", ("<","A"): ">>^A", ("^","<"): "<vA"})",
       R"(m.put("A<", "v<<"); m.put("Av", "<v"); /* "A^" "x" */ m.put("vA", ">^"); m.put("<A", ">>^"); m.put("^<", "<v");)",
       R"({'A': {'<': ['v<<', '<v<'], v: ['<v']}, 'v': {A: ['>^']}, '<': {'A': [['>', '>', '^']]}, '^': {'<': ['v<', '<v']}})",
       R"({"A->A": [], "A-><": "v<<", "A->v": "<v", "v->A": ">^", "<->A": ">>^", "^-><": "<v"})",
       R"({("A","A"): None, ("A","<"): "v<<", ("A","v"): "<v", ("v","A"): ">^", ("<","A"): ">>^", ("^","<"): "<v"})",
       R"(%{{?A, ?<} => "v<<", {?A, ?v} => "<v", {?v, ?A} => ">^", {?<, ?A} => ">>^", {?^, ?<} => "<v"})",
       "A:\n  '<': 'v<<'\n  v: '<v'\nv:\n  A: '>^'\n'<':\n  A: '>>^'\n'^':\n  '<': '<v'\n",
       "(A, A) => vec![], (A, Up) => vec![Left], (A, Down) => vec![Left, Down], (Down, A) => "
       "vec![Right, Up], (Up, Left) => vec![Left, Down]",
       "fn f<'a>() { ('A', '<') => \"v<<A\",\n('A', 'v') => \"<vA\",\n('v', 'A') => "
       "\">^A\",\n('A', '^') | ('>', 'v') => \"<A\", ('^', '<') => \"<vA\" }"}) {
    CAPTURE(source);
    CHECK(faults_in(read_table(source, "f").faults()) == "vA=>^A ^<=<vA");
  }
  CHECK(faults_in(
            read_table(R"({(0,1): "^<A", (0,2): "^A", (0,3): "^>A", (0,4): "^^<A", (8,1): "vv>A"})",
                       "f")
                .faults()) == "81=vv>A");
  for (
      const std::string source :
      {R"(pad = [["7","8","9"],["4","5","6"],["1","2","3"],[" ","0","A"]]; d = ["^","A","<","v",">"])",
       R"(assert f("A", "0") == "<A"; assert f("0", "9") == "^^^>A"; assert f("A", "<") == "v<<A"; assert f("A", "A") == "A")",
       R"({"^": {"v": "v", "A": ">"}, "A": {"^": "<", ">": "v"}, ">": {"v": "<", "A": "^"}})"}) {
    CHECK(read_table(source, "f").entries.empty());
  }
}
