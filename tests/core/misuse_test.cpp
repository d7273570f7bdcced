#include "keypad/keypad.hpp"
#include "support/testing.hpp"

using namespace keypad;

namespace {

template <class Text>
concept Parses = requires(Text&& text) { Code::parse(std::forward<Text>(text)); };

}  // namespace

TEST_CASE("a code cannot view a temporary string") {
  STATIC_REQUIRE(Parses<const std::string&>);
  STATIC_REQUIRE(Parses<const char*>);
  STATIC_REQUIRE_FALSE(Parses<std::string>);
}

TEST_CASE("public functions refuse misuse") {
  CHECK_THROWS_AS(Code::parse("029"), Error);
  CHECK_THROWS_AS(Code::of_puzzle(1000), Error);
  CHECK_THROWS_AS(Prices::from_table(Robots{41}), Error);
  CHECK_THROWS_AS(Route("hello"), Error);
  CHECK_THROWS_AS(Route("<<<<<<<A"), Error);
  CHECK_THROWS_AS(RobotList::parse("2")[1], Error);
  CHECK_THROWS_AS(Chain(part_1).press("hello<A"), Error);
  CHECK_THROWS_AS(Chain(part_1).arm(4), Error);
  CHECK_THROWS_AS(Replay(part_1, "door"), Error);
  CHECK_THROWS_AS(
      ShortestSequences(Code::parse("029A"), Robots{0}).write(3, [](std::string_view) {}), Error);
  CHECK_THROWS_WITH(presses(Code::parse("029A"), Robots{20'000'000}), has("limit") && !has("--"));
}
