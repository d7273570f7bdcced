// From output to totals, and from runs to a verdict. No process is started.
#include "judge/record.hpp"

#include "core/text.hpp"
#include "judge/inputs.hpp"
#include "judge/project.hpp"
#include "keypad/read.hpp"
#include "support/testing.hpp"

using namespace keypad;
using namespace keypad::judge;

namespace {

using Printer = std::function<std::string(const Trial&)>;

const Parts two_parts{part_1, part_2};
const std::vector<Trial> trials = deal_trials(1);

mpz_class right_total(const Trial& trial, std::size_t robots) {
  std::vector<std::string> codes;
  for (const Code code : trial) codes.push_back(code.keys());
  return oracle::total(codes, robots);
}

std::string right(const Trial& trial, std::size_t robots, int error = 0) {
  return mpz_class(right_total(trial, robots) + error).get_str();
}

Run run_of(const Trial& trial, const std::string& output, int status = 0) {
  return {trial, {os::Result::End::exited, status, output, ""}, two_parts};
}

/// The two totals that are found for the first trial, or `-`.
std::string totals_of(const Printer& print) {
  const auto run = [&](const Trial& trial) { return run_of(trial, print(trial)); };
  const std::array runs{run(trials[0]), run(trials[1]), run(trials[0]), run(reordered(trials[0]))};
  const Record record{two_parts, find_totals({runs[0], &runs[1], &runs[2], &runs[3]}, two_parts)};
  const auto total = [&](std::size_t part) {
    const std::optional<Integer> number = record.total_in(runs[0], part);
    return number ? number->get_str() : "-";
  };
  return total(0) + ' ' + total(1);
}

std::string numbers_in(const std::string& text) {
  std::string all;
  for (const Number& number : run_of(trials[0], text).numbers) {
    all += number.numeral.value.get_str();
    all += !number.place.label ? " " : number.place.label == part_1 ? "/1 " : "/2 ";
  }
  return all;
}

std::string both(const Trial& trial) { return right(trial, 2) + '\n' + right(trial, 25); }

/// A solver that has passed so many trials.
Record passing(std::size_t count) {
  Record record{two_parts};
  for (const Trial& trial : std::span(trials).first(count))
    record.runs.push_back(run_of(trial, both(trial)));
  record.places = find_totals({record.runs[0]}, two_parts);
  return record;
}

}  // namespace

TEST_CASE("whole numbers in a solver's output") {
  CHECK(numbers_in("Part 1: 126,384. p2=\x1b[1m77\n5") == "126384/1 77/2 5 ");
  CHECK(numbers_in("Part Two\n7 in 12 ms for 029A") == "7 ");
  CHECK(numbers_in("(126384,154) 12,34 answer...5") == "126384 154 12 34 5 ");
  CHECK(numbers_in("-126384 126384.0 0.126384 .5 1.2e5") == "-126384 126384 120000 ");
  CHECK(numbers_in("File \"day21.py\", line 123, pid 184000 at 12:30:01").empty());
}

TEST_CASE("a total has one place, by its label and by how it behaves") {
  const Trial& first = trials[0];
  const std::string both_right = right(first, 2) + ' ' + right(first, 25);
  CHECK(totals_of(both) == both_right);
  CHECK(totals_of([](const Trial& t) {
          return "Part 2 memo: 5120\n" + both(t) + "\nPart 1: 3 ms";
        }) == both_right);
  CHECK(totals_of([](const Trial& t) {
          return "Part 1: 126384\nPart 2: 154115708116294\n" + both(t);
        }) == both_right);
  CHECK(totals_of([](const Trial& t) { return both(t) + "\nAnswer: " + right(t, 24); }) ==
        right(first, 2) + ' ' + right(first, 24));
  CHECK(totals_of([](const Trial& t) {
          return formatted("{} {:g}", right(t, 2), right_total(t, 25).get_d());
        }) == both_right);
  CHECK(totals_of([](const Trial& t) { return both(t) + "\nPart 2: " + right(t, 25, 2); }) ==
        right(first, 2) + ' ' + right(first, 25, 2));
  CHECK(totals_of([](const Trial& t) {
          return right(t, 2, 4) + '\n' +
                 joined(t, " ", [](Code code) { return right({code}, 25); });
        }) == right(first, 2, 4) + " -");
  CHECK(totals_of([](const Trial& t) { return right(t, 2) + "\nPart 2: 0"; }) ==
        right(first, 2) + " 0");
  CHECK(totals_of([](const Trial& t) {
          return formatted("Part 1: {0}\nPart 2: {0}", right(t, 2));
        }) == right(first, 2) + ' ' + right(first, 2));
  CHECK(totals_of([](const Trial& t) { return "Part 1: " + right(t, 25); }) ==
        "- " + right(first, 25));
  CHECK(totals_of([](const Trial&) { return "Part 1: 184904\nPart 2: 220387296484454"; }) == "- -");

  CHECK(totals_of([](const Trial& t) {
          return formatted("Part 1 of 2024\n{}\nPart 2 of 2024\n{}", right(t, 2), right(t, 25));
        }) == both_right);
  CHECK(totals_of([](const Trial& t) {
          return joined(t, "", [](Code code) { return "Part 1: " + right({code}, 2) + '\n'; }) +
                 both(t);
        }) == both_right);
  CHECK(totals_of([](const Trial& t) {
          return formatted("{} (part 1) {} (part 2)", right(t, 2, 4), right(t, 25, 4));
        }) == right(first, 2, 4) + ' ' + right(first, 25, 4));

  int process_id = 400'000;
  CHECK(totals_of([&](const Trial&) { return std::to_string(++process_id); }) == "- -");
}

TEST_CASE("a total is read whole, however its digits are grouped") {
  using Grouping = std::pair<std::string, std::size_t>;
  for (const Grouping& way : std::vector<Grouping>{
           {",", 3}, {",", 2}, {"_", 3}, {" ", 3}, {"\u00A0", 3}, {"\u202F", 3}, {"\u2019", 3}}) {
    const auto grouped = [&](std::string digits) {
      for (std::size_t end = digits.size() - 3; end > 0; end -= std::min(end, way.second))
        digits.insert(end, way.first);
      return digits;
    };
    for (const int error : {0, 4}) {
      CHECK(totals_of([&](const Trial& t) {
              return "Part 1: " + grouped(right(t, 2, error)) + '\n' + grouped(right(t, 25, error));
            }) == right(trials[0], 2, error) + ' ' + right(trials[0], 25, error));
    }
  }
  CHECK(numbers_in("68 60 68 64 64\n164 148 172") == "68 60 68 64 64 164 148 172 ");
}

TEST_CASE("figures for each code count only if they add up to the total") {
  std::string output;
  for (const Code code : trials[0])
    output += code.keys() + ' ' + oracle::presses(code.keys(), 1).get_str() + ' ' +
              oracle::presses(code.keys(), 2).get_str() + '\n';
  const Run run = run_of(trials[0], output);
  CHECK(run.presses_behind(right_total(trials[0], 2)).value().at(3) ==
        oracle::presses(trials[0][3].keys(), 2));
  CHECK_FALSE(run.presses_behind(right_total(trials[0], 2) + 2).has_value());
}

TEST_CASE("right needs every move, and a failure needs five codes") {
  CHECK(passing(3).verdict() == Verdict::untested);
  Record record = passing(covering_trials);
  CHECK(record.verdict() == Verdict::right);
  CHECK(record.codes_passed().size() == 55);

  const Trial many = one_input(std::span(trials).subspan(20, 4));
  record.runs.push_back(run_of(many, right(many, 2, 4) + '\n' + right(many, 25)));
  CHECK(record.verdict() == Verdict::right);
  record.runs.push_back(run_of(trials[20], both(trials[20]), 3));
  CHECK(record.verdict() == Verdict::crashed);
  record.runs.push_back(run_of(trials[21], "184000", 3));
  CHECK(record.outcome_of(record.runs.back()) == Outcome::broke);
  record.runs.push_back(run_of(trials[22], right(trials[22], 2)));
  CHECK(record.outcome_of(record.runs.back()) == Outcome::broke);
  record.runs.push_back(run_of(trials[23], right(trials[23], 2, 4) + '\n' + right(trials[23], 25)));
  CHECK(record.verdict() == Verdict::wrong);
  CHECK(record.failure() == &record.runs.back());
}

TEST_CASE("inputs are found in any text, and told from the example") {
  const auto found = [](const std::string& text) {
    std::string all;
    for (const auto& input : find_inputs(text))
      all += input.is_example ? "example " : input.codes[0].keys() + ' ';
    return all;
  };
  CHECK(found(support::lines_of(oracle::example) + "140A\n671A\n382A\n907A\n259A\n") ==
        "example 140A ");
  CHECK(found(R"(x = "140A\n671A\n382A\n907A\n259A"; // 140A was hard to get right)") == "140A ");
  CHECK(found(support::lines_of(support::all_puzzle_codes())).empty());
  CHECK(found("0x140A 671A 382A 907A 259A").empty());
  CHECK(found("379A\n") == "379A ");
}

TEST_CASE("a list of codes grows, and values beside codes are swapped with them") {
  const auto swapped = [](const std::string& text, const std::string& codes) {
    return edited(text, swap_codes(text, find_inputs(text).at(0), Puzzle::read(codes).codes()));
  };
  CHECK(swapped("['140A', '671A', '382A', '907A', '259A']", "001A 002A 003A 004A 005A 006A") ==
        "['001A', '002A', '003A', '004A', '005A', '006A']");
  CHECK(swapped("140A:140 671A:671 382A:382 907A:907 259A:259", "001A 002A 003A 004A 005A") ==
        "001A:1 002A:2 003A:3 004A:4 005A:5");
}

TEST_CASE("only whole components of the project's path mean the copy") {
  Mentions mentions("/a/aoc/tmp");
  mentions.add("/a/aoc", "/copy");
  CHECK(mentions.redirected("cd /a/aoc; cc -I/a/aoc/x P=/b:/a/aoc 'file:///a/aoc'") ==
        "cd /copy; cc -I/copy/x P=/b:/copy 'file:///copy'");
  const std::string others = "/a/aoc2 /b/a/aoc ./a/aoc ${X}/a/aoc /a/aoc.old /a/aoc/tmp/input";
  CHECK(mentions.redirected(others) == others);
}
