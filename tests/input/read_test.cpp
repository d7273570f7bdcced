#include "input/answers.hpp"
#include "input/code_reader.hpp"
#include "keypad/solve.hpp"
#include "support/pieces.hpp"
#include "support/testing.hpp"

using namespace keypad;
using namespace std::string_literals;
using support::read_in_pieces;
using support::read_plainly;

namespace {

std::string read_from_file(const support::Folder& folder, const std::string& text) {
  const std::string path = folder.write("codes", text).string();
  std::string outcome = support::outcome_of([&] {
    File file(path);
    return support::weights_of(read_tally(file));
  });
  return outcome.starts_with(path) ? outcome.replace(0, path.size(), "<text>") : outcome;
}

std::string answers_in(const std::string& text) {
  return support::outcome_of([&] {
    Cursor cursor(text);
    std::string all;
    for (const KnownAnswer& answer : read_answers(cursor)) {
      all += std::to_string(answer.robots.count) + '=' + answer.total.get_str() + ' ';
    }
    return all;
  });
}

}  // namespace

TEST_CASE("the example, as people save and type it") {
  for (const std::string text : {
           "029A\r980A\r179A\r456A\r379A",
           "\uFEFF029A\r\n980A\r\n179A\r\n456A\r\n379A\r\n",
           "\n\n\t 029a  \n\n980a\u00A0\n179a,456a;379a;\n  \n",
           "['029A', \"980A\", '179A','456A'][379A]",
           "# na\u00EFve 111A\n029A# one\n980A 179A # 222A\r456A 379A #",
           "# caf\xE9\n029A 980A 179A 456A 379A # \xE2\x82",
           "Day 21 Answers\n029A 980A 179A 456A 379A",
           "# first\n\nAdvent of Code 2024, day 21\n029A 980A 179A 456A 379A",
           "  T\u00FCr 21 # 555A\n0029A 980A 179A 456A 379A",
       }) {
    CAPTURE(text);
    const bool padded = text.contains("0029A");
    CHECK(total(read_tally(text), part_1) == 126384 + (padded ? 29 : 0));
    CHECK(read_in_pieces(text, 1) == read_plainly(text));
  }
}

TEST_CASE("bad input is refused with its place and its cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "no codes found; the input is empty"},
      {"# 029A\n[]\n", "no codes found"},
      {"Please log in.\n", "only the text 'Please log in.'"},
      {"029A\nA\n", ":2:1: a code needs one or more digits"},
      {"029A\r\n379", ":2:4: this code is missing its final A; is the input cut short?"},
      {"029\n980A\n", ":1:4: this code is missing its final A\n"},
      {"O29A\n980A\n", ":1:1: 'O' is a letter, not the digit 0"},
      {"029A\r\r-980A", ":3:1: a code cannot be negative"},
      {"029A980A", ":1:5: codes run together"},
      {"029AA", ":1:5: a code ends at its A"},
      {"<A^A>^^AvvvA", ":1:1: this looks like a key sequence"},
      {"Title\nSecond title\n029A", ":2:1: words where a code should be"},
      {"Door 1: 029\n980A", ":1:1: this line is not a code"},
      {"Code 29A\n980A", ":1:1: this line is not a code"},
      {"My codes\n980A", ":1:1: words where a code should be"},
      {"029A\n\xEF\xBB\xBF"
       "980A",
       ":2:1: a byte order mark inside"},
      {"\u00A0\u00A0"
       "17\u20AC",
       ":1:5: '\u20AC' is not a key"},
      {"\xFF\xFE"
       "0\0"s,
       ":1:1: this is not UTF-8 text; the file may be saved as UTF-16"},
      {"0\0"
       "2\0"s,
       ":1:2: this is not UTF-8 text"},
      {"02B # caf\xE9\n", ":1:3: 'B' is not a key"},
      {"Code 29 A\n980A", ":1:1: this line is not a code"},
      {"Code 29-a.\n980A", ":1:1: this line is not a code"},
      {"\u0660\u0662\u0669A\n980A", ":1:1: this line is not a code"},
      {"\u0968\u096FA\n980A", ":1:1: this line is not a code"},
      {"\u4E5D\u516B\u3007A\n980A", ":1:1: words where a code should be"},
      {"Code \uFF12\uFF19\uFF21\n980A", ":1:1: this line is not a code"},
      {std::string(1001, 'x') + "\n1A", "limit of 1,000 bytes for a title"},
  };
  for (const auto& [text, message] : cases) {
    CHECK_THAT(read_plainly(text), has(message));
    CHECK(read_in_pieces(text, 1) == read_plainly(text));
  }
  CHECK(read_tally(std::string(1000, 'x') + "\n1A").code_count() == 1);
}

TEST_CASE("an excerpt is short and escaped, with the caret in place") {
  CHECK(
      read_plainly("1A\n\t\"2\x1b[A\"\n") ==
      "<text>:2:4: '\\u{1b}' is not a key on the door's pad; a code is digits and then A, such as "
      "029A\n"
      "  \\t\"2\\u{1b}[A\"\n"
      "      ^");
  CHECK_THAT(read_plainly(std::string(99, '1') + 'B' + std::string(99, '2')),
             has("\n  ..." + std::string(30, '1') + 'B' + std::string(29, '2') + "...\n" +
                 std::string(35, ' ') + '^'));
}

TEST_CASE("a code may have a million digits and no more") {
  const std::string longest = std::string(999'999, '0') + "7A";
  support::Pieces trickle(longest, 1);
  CHECK(total(read_tally(trickle), part_1) == oracle::presses(longest, 2) * 7);
  CHECK_THAT(read_in_pieces('0' + longest, 4096), has("limit of 1,000,000 digits"));
}

TEST_CASE("the fast path notices any byte in any place") {
  support::Random random(4);
  for (const std::string line_end : {"\n", "\r\n", "\r", "\",\n \""}) {
    const std::string clean = support::lines_of(support::random_codes(random, 100), line_end);
    const std::size_t line_bytes = 4 + line_end.size();
    for (std::size_t place = 32 * line_bytes; place < 66 * line_bytes; ++place) {
      for (int byte = 0; byte < 256; byte += place < 33 * line_bytes ? 1 : 97) {
        std::string text = clean;
        text[place] = static_cast<char>(byte);
        CAPTURE(place, byte);
        REQUIRE(read_in_pieces(text, text.size()) == read_plainly(text));
      }
    }
  }
}

TEST_CASE("buffer boundaries change nothing") {
  support::Random random(5);
  const std::vector<std::string> oddities{" ",    ", ",      "\r",     "\r\n",
                                          "\n\n", " # 1A\n", "\u00A0", "\n7a\n"};
  for (std::size_t piece_bytes = 1; piece_bytes < 400; ++piece_bytes) {
    std::string text;
    const std::size_t most_digits = piece_bytes % 3 == 0 ? 22 : 3;
    for (const std::string& code : support::random_codes(random, 300, 3, most_digits)) {
      text += code + (random() % 70 == 0     ? oddities[random() % oddities.size()]
                      : piece_bytes % 2 == 0 ? "\n"
                                             : "\r\n");
    }
    if (piece_bytes % 5 == 0) text += "12?";
    CAPTURE(piece_bytes);
    REQUIRE(read_in_pieces(text, piece_bytes) == read_plainly(text));
  }
}

TEST_CASE("thread boundaries change nothing") {
  const support::Folder folder;
  support::Random random(6);
  const auto codes = support::random_codes(random, 360'000);
  const std::string body = support::lines_of(codes, "\r\n");
  constexpr std::size_t first_cut = 1 << 20;

  File whole(folder.write("whole", body).string());
  const std::optional<Tally> by_threads = tally_in_parts(whole, {0, body.size()});
  REQUIRE(by_threads.has_value());
  CHECK(total(*by_threads, part_2) == oracle::total(codes, 25));
  CHECK(total(read_tally(whole), part_2) == oracle::total(codes, 25));

  for (std::size_t shift = 0; shift < 6; ++shift) {
    std::string text = "Title\n1A" + std::string(shift + 1, ' ') + body;
    CHECK(read_from_file(folder, text) == read_plainly(text));
    text[first_cut + 2 * shift + 2] = 'x';
    CHECK(read_from_file(folder, text) == read_plainly(text));
  }

  const std::string head = body.substr(0, first_cut / 6 * 6 - 60);
  const std::vector<std::string> across_the_cut{
      "# " + support::lines_of(support::random_codes(random, 2000), " ") + '\n',
      support::random_code(random, 9000) + '\n', std::string(62, ' ') + "   \nWords here\n"};
  for (const std::string& middle : across_the_cut) {
    const std::string text = std::string(head).append(middle).append(body);
    CHECK(read_from_file(folder, text) == read_plainly(text));
  }
  CHECK_THAT(read_from_file(folder, body + "12B"), has(":360001:3: 'B' is not a key"));
}

TEST_CASE("threads share one long line, unless it is a comment") {
  const support::Folder folder;
  support::Random random(21);
  const auto codes = support::random_codes(random, 500'000);
  const std::string line = support::lines_of(codes, ",");
  const auto by_threads = [&](const std::string& text) {
    return tally_in_parts(File(folder.write("line", text).string()), {0, text.size()});
  };
  CHECK(total(by_threads(line).value(), part_1) == oracle::total(codes, 2));
  CHECK_FALSE(by_threads("1A #" + line).has_value());
  CHECK_THAT(read_from_file(folder, "1A #" + line), has("1 codes:"));
  CHECK_THAT(read_from_file(folder, line + 'B'), has(":1:2500001: words where"));
}

TEST_CASE("answers files") {
  CHECK(answers_in("126384\n154115708116294\n") == "2=126384 25=154115708116294 ");
  CHECK(answers_in("\xEF\xBB\xBF# known\r\n\r\n 025 :\t010 # ten\r0:0") == "25=10 0=0 ");
  CHECK(answers_in("Part 2: 7\npart one = 5\nPART1 5") == "25=7 2=5 2=5 ");
  CHECK_THAT(answers_in("Part 12: 7"), has(":1:7: expected"));
  CHECK_THAT(answers_in("# none\n"), has("no answers"));
  CHECK_THAT(answers_in("126384\n"), has("single bare answer") && has("ROBOTS: TOTAL"));
  CHECK_THAT(answers_in("1\n2\n3\n"), has(":3:2: bare totals"));
  CHECK_THAT(answers_in("1\n25: 2\n"), has("bare totals"));
  CHECK_THAT(answers_in("2: 126,384\n"), has(":1:7: expected 'ROBOTS: TOTAL'"));
  CHECK_THAT(answers_in("2:\n5\n"), has(":1:3: expected"));
  CHECK(answers_in("100000000: 1") == "100000000=1 ");
  CHECK_THAT(answers_in("100000001: 1"), has("limit of 100,000,000"));
}
