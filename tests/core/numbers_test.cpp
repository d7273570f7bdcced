#include "keypad/robots.hpp"
#include "support/testing.hpp"

using namespace keypad;

TEST_CASE("long numbers print with the zeros at their middle") {
  for (const std::size_t zeros : {99'998U, 100'000U, 100'001U}) {
    const std::string text = '9' + std::string(zeros, '0') + '7';
    CHECK((decimal(Integer(text, 10)) == text));
  }
}

TEST_CASE("counts are decimal, with powers") {
  CHECK(parse_count("025", "n") == 25);
  CHECK(parse_count("3e4", "n") == 30000);
  CHECK(parse_count("2^010", "n") == 1024);
  CHECK(parse_count("0^0", "n") == 1);
  CHECK(parse_count("1^99999999999999999999999", "n") == 1);
  CHECK(parse_count("0e99999999999999999999999", "n") == 0);
  CHECK(decimal(parse_count("9e9999", "n")).size() == 10'000);
  CHECK(decimal(parse_count(std::string(10'000, '9'), "n")).size() == 10'000);
  for (const char* vast : {"1e10000", "9^99999999999", "2^33220"}) {
    CHECK_THROWS_WITH(parse_count(vast, "n"), has("limit of 10,000 digits"));
  }
  for (const char* bad : {"", "-1", "0x10", "1.5", " 1", "e4", "2^", "2^3^4", "+1"}) {
    CHECK_THROWS_WITH(parse_count(bad, "n"), has("not a whole number"));
  }
}

TEST_CASE("a comma separates counts, unless it must be a thousands comma") {
  for (const char* list : {"2,100", "0,025", "025,025", "2,0"})
    CHECK(RobotList::parse(list).size() == 2);
  for (const char* number : {"1,000", "10,024", "1,000,000", "1,234,000", "0..1,000"}) {
    CHECK_THROWS_WITH(RobotList::parse(number), has("thousands comma"));
  }
}

TEST_CASE("words pass to and from GMP whole") {
  CHECK(to_integer(0) == 0);
  CHECK(to_integer(~Word{0}).get_str() == "18446744073709551615");
  CHECK(to_word(Integer("18446744073709551621")) == 5);
  CHECK(to_word(Integer("-4294967297")) == Word{0} - 4'294'967'297);
}
