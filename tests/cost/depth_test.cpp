#include "keypad/solve.hpp"

#include "cost/decimal_prices.hpp"
#include "cost/leap.hpp"
#include "keypad/read.hpp"
#include "support/testing.hpp"

using namespace keypad;

namespace {

std::vector<Integer> totals(const Tally& tally, const std::string& list,
                            const Settings& settings = {}) {
  std::vector<Integer> found;
  Solver(RobotList::parse(list), settings)
      .for_each_total(tally, [&](std::size_t index, const Integer& sum) {
        REQUIRE(index == found.size());
        found.push_back(sum);
      });
  return found;
}

Settings modulo(const Integer& modulus, Method method = Method::ordered) {
  return {method, Modulus(modulus), {}};
}

}  // namespace

TEST_CASE("the reference figures") {
  const Tally example = read_tally(example_codes);
  CHECK(total(example, Robots{0}) == 25392);
  CHECK(total(example, part_1) == 126384);
  CHECK(total(example, part_2) == 154115708116294_mpz);
  CHECK(decimal(total(example, Robots{38})) == "21530399490661510360");
  CHECK(decimal(total(example, Robots{100})) == "74425711583147290202965565912749543481189812");
  CHECK(presses(Code::parse("029A"), part_2) == 82050061710_mpz);
  CHECK(presses(Code::parse("333A"), part_2) == 35543035740_mpz);
  CHECK(presses(Code::parse("707A"), part_2) == 116945893474_mpz);
  CHECK(abridged(presses(Code::parse("0A"), Robots{10240})) == "3225363...0697146 (4,054 digits)");
  CHECK(recurrence() == Recurrence{1, 4, -1, -1, 6, -4, -3, 4, -3, -2});
}

TEST_CASE("a million robots") {
  const Integer sum = total(read_tally(example_codes), Robots{1'000'000});
  CHECK(decimal(sum).size() == 395'790);
  CHECK((decimal(sum) == sum.get_str()));
  CHECK(Integer(sum % 1'000'000'007) ==
        to_integer(oracle::total_modulo(oracle::example, 1'000'000, 1'000'000'007)));
}

TEST_CASE("every depth across the switches from table to steps to recurrence") {
  support::Random random(1);
  // One word of weights, weights that carry out of a word, and values too long for one.
  for (const std::size_t digits : {3U, 19U, 20U, 130U}) {
    const auto codes = support::random_codes(random, 40, digits, digits);
    const Tally tally = read_tally(support::lines_of(codes));
    const std::vector<Integer> stepped = totals(tally, "0..130");
    const std::vector<Integer> searched = totals(tally, "0..130", {Method::search, {}, {}});
    for (std::size_t robots = 0; robots <= 130; ++robots) {
      const Integer expected = oracle::total(codes, robots);
      CAPTURE(digits, robots);
      CHECK(total(tally, Robots{robots}) == expected);
      CHECK(stepped[robots] == expected);
      CHECK(searched[robots] == expected);
      CHECK(presses(Code::parse(codes[0]), Robots{robots}) == oracle::presses(codes[0], robots));
    }
  }
}

TEST_CASE("tallies of any number of codes, read whole or added up") {
  support::Random random(13);
  std::vector<std::string> codes;
  Tally sum;
  while (codes.size() < 70) {
    codes.push_back(support::random_code(random));
    sum += read_tally(codes.back());
    CHECK(total(sum, part_2) == oracle::total(codes, 25));
    CHECK(total(read_tally(support::lines_of(codes)), part_2) == oracle::total(codes, 25));
  }
}

TEST_CASE("the largest sums that machine words are trusted with") {
  for (const std::size_t digits : {126U, 127U, 128U, 400U}) {
    std::string code;
    while (code.size() < digits) code += code.size() % 2 == 0 ? '7' : '0';
    code += 'A';
    CHECK(presses(Code::parse(code), Prices::deepest_table) == oracle::presses(code, 40));
  }
  Tally tally;
  const Word times = ~Word{0} / 111'000;
  for (const std::string& code : support::all_puzzle_codes())
    tally.add_repeated(Code::parse(code), times);
  CHECK(tally.fits_words());
  CHECK(total(tally, Prices::deepest_table) ==
        oracle::total(support::all_puzzle_codes(), 40) * to_integer(times));
  tally.add_repeated(Code::parse("999A"), ~Word{0});
  CHECK(total(tally, part_1) == oracle::total(support::all_puzzle_codes(), 2) * to_integer(times) +
                                    oracle::total({"999A"}, 2) * to_integer(~Word{0}));
}

TEST_CASE("lists in any order, by either method, exact or modulo M") {
  support::Random random(2);
  const auto codes = support::random_codes(random, 5);
  const Tally tally = read_tally(support::lines_of(codes));
  for (int round = 0; round < 40; ++round) {
    std::vector<std::size_t> counts;
    std::string list;
    for (int entry = 0; entry < 4; ++entry) {
      const std::size_t first = random() % 300;
      const std::size_t last = first + random() % 3;
      for (std::size_t count = first; count <= last; ++count) counts.push_back(count);
      list += (entry > 0 ? "," : "") + std::to_string(first) + ".." + std::to_string(last);
    }
    const Integer modulus =
        (to_integer(random()) * to_integer(random()) >> static_cast<unsigned>(random() % 130)) + 1;
    const Method method = round % 2 == 0 ? Method::ordered : Method::search;
    const std::vector<Integer> exact = totals(tally, list, {method, {}, {}});
    const std::vector<Integer> residues = totals(tally, list, modulo(modulus, method));
    const std::vector<Prices> prices =
        Solver(RobotList::parse(list), modulo(modulus, method)).prices();
    for (std::size_t i = 0; i < counts.size(); ++i) {
      CAPTURE(list, i, round);
      CHECK(exact[i] == oracle::total(codes, counts[i]));
      CHECK(residues[i] == oracle::total(codes, counts[i]) % modulus);
      CHECK(prices[i].presses(Code::parse(codes[0])) ==
            oracle::presses(codes[0], counts[i]) % modulus);
    }
  }
}

TEST_CASE("vast robot counts modulo M") {
  // Modulo 3 the sequence repeats, so the oracle can reach any count through its period.
  const auto window_at = [](std::size_t first) {
    std::vector<std::uint64_t> window(10);
    for (std::size_t i = 0; i < 10; ++i)
      window[i] = oracle::total_modulo(oracle::example, first + i, 3);
    return window;
  };
  const Tally example = read_tally(example_codes);
  const auto residues = totals(example, "1..20000", modulo(3));
  const auto period = static_cast<std::size_t>(
      std::search(residues.begin() + 1, residues.end(), residues.begin(), residues.begin() + 10) -
      residues.begin());
  REQUIRE(window_at(1 + period) == window_at(1));

  const std::size_t same = to_word(((Integer(1) << 2024) - 1) % to_integer(period)) + 1;
  CHECK(totals(example, "2^2024", modulo(3))[0] ==
        to_integer(oracle::total_modulo(oracle::example, same, 3)));
  CHECK(totals(example, "2^2024", modulo(1))[0] == 0);
}

TEST_CASE("polynomials square as they do by hand") {
  support::Random random(3);
  for (int round = 0; round < 300; ++round) {
    Polynomial polynomial;
    for (Integer& coefficient : polynomial) {
      // Sizes on both sides of the switch from long multiplication, and of the one to threads.
      coefficient =
          (Integer(1) << static_cast<unsigned>(64 * (random() % (round % 10 == 0 ? 1200 : 40)))) -
          1;
      if (random() % 3 == 0) coefficient /= to_integer(random() | 1U);
      if (random() % 2 == 0) coefficient = -coefficient;
    }
    std::vector<Integer> expected(19);
    for (std::size_t i = 0; i < 10; ++i) {
      for (std::size_t j = 0; j < 10; ++j) expected[i + j] += polynomial[i] * polynomial[j];
    }
    for (std::size_t top = 18; top >= 10; --top) {
      for (std::size_t i = 0; i < 10; ++i)
        expected[top - 1 - i] += expected[top] * static_cast<int>(recurrence()[i]);
    }
    expected.resize(10);
    CHECK(std::ranges::equal(square(polynomial), expected));
  }
}

TEST_CASE("decimal figures for a code") {
  support::Random random(19);
  for (const std::size_t robots : {0U, 2U, 14U, 25U, 41U, 73U, 100U, 300U}) {
    const DecimalPrices prices(Prices::from_level(level_at(Robots{robots})));
    auto codes = support::random_codes(random, 100, 1, Code::word_digits);
    codes.insert(codes.end(), {"0A", "0000000000000000001A", "9999999999999999999A",
                               "7070707070707070707A", "100000000A"});
    for (const std::string& code : codes) {
      DecimalPrices::Figures figures;
      prices.work_out(Code::parse(code), figures);
      CHECK(figures.presses == oracle::presses(code, robots).get_str());
      CHECK(figures.complexity == oracle::total({code}, robots).get_str());
    }
  }
}

TEST_CASE("long codes modulo M") {
  support::Random random(20);
  const auto codes = support::random_codes(random, 5, 60, 90);
  for (const Integer& modulus : {7_mpz, 1000000000000000000000000000057_mpz}) {
    CHECK(totals(read_tally(support::lines_of(codes)), "70", modulo(modulus))[0] ==
          oracle::total(codes, 70) % modulus);
  }
}

TEST_CASE("each limit on robots admits its last value and refuses the next") {
  const auto solver = [](const char* list, const Settings& settings = {}) {
    return Solver(RobotList::parse(list), settings);
  };
  CHECK(solver("0..100000").robots().size() == 100'001);
  CHECK_THROWS_WITH(solver("0..100000,5"), has("100,001 entries"));
  CHECK_NOTHROW(solver("1e8"));
  CHECK_THROWS_WITH(solver("100000001"), has("100,000,000 for exact answers"));
  CHECK_NOTHROW(solver("1e5", {Method::search, {}, {}}));
  CHECK_THROWS_WITH(solver("100001", modulo(7, Method::search)), has("100,000 for a search"));
  CHECK_NOTHROW(solver("99999900..1e8"));
  CHECK_THROWS_WITH(solver("99999899..1e8"), has("4 GB"));
  CHECK_THROWS_WITH(totals(read_tally(std::string(50'000, '7') + 'A'), "0..99999"), has("4 GB"));
  CHECK_THROWS_WITH(solver("10000001").prices(), has("10,000,000 for one code's presses"));
  CHECK_THROWS_WITH(solver("0..16000").prices(), has("50,000,000 digits"));
  CHECK_THROWS_WITH(solver("3..2"), has("must ascend"));
}
