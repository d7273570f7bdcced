#include "keypad/sequence.hpp"

#include "keypad/replay.hpp"
#include "support/testing.hpp"

using namespace keypad;

namespace {

std::string sequence(const ShortestSequences& sequences, Word number) {
  std::string keys;
  sequences.write(number, [&](std::string_view piece) { keys += piece; });
  return keys;
}

std::string any_sequence(const std::string& code, std::size_t robots, support::Random& random) {
  const ShortestSequences sequences(Code::parse(code), Robots{robots});
  return sequence(sequences, random() % sequences.count());
}

struct Replayed {
  std::string typed;
  Verdict verdict;
};

Replayed replay(std::string_view keys, std::size_t robots, const std::string& label,
                std::size_t batch) {
  Replay replay(Robots{robots}, label);
  std::string typed;
  for (std::size_t start = 0; start < keys.size(); start += batch) {
    typed += replay.press(keys.substr(start, batch));
  }
  return {typed, replay.verdict()};
}

std::string mutated(std::string keys, support::Random& random) {
  const std::size_t place = random() % keys.size();
  switch (random() % 5) {
    case 0:
      return keys.erase(place, 1);
    case 1:
      return keys.insert(place, 1, "<>^vA"[random() % 5]);
    case 2:
      return keys.insert(place, random() % 2 == 0 ? "<>" : "v^");
    case 3:
      return keys.substr(0, place + 1);
    default:
      std::swap(keys[place], keys[(place + 1) % keys.size()]);
      return keys;
  }
}

/// The index of the first door move that took more presses than it needs, or the number of moves.
std::size_t first_long_move(const oracle::Outcome& outcome, std::size_t robots) {
  std::size_t move = 0;
  while (move < outcome.typed.size() &&
         oracle::presses(outcome.typed.substr(0, move + 1), robots) ==
             to_integer(outcome.door_presses[move])) {
    ++move;
  }
  return move;
}

void check_legal_verdict(const Verdict& verdict, const oracle::Outcome& outcome,
                         std::size_t robots) {
  CHECK(verdict.left_over ==
        verdict.presses - (outcome.typed.empty() ? 0 : outcome.door_presses.back()));
  CHECK(to_integer(verdict.fewest) == oracle::presses(outcome.typed, robots));
  const std::size_t move = first_long_move(outcome, robots);
  REQUIRE(verdict.waste.has_value() == (move < outcome.typed.size()));
  if (!verdict.waste) return;
  CHECK(verdict.waste->door_move_index == move);
  CHECK(verdict.waste->door_move ==
        Move{Key{('A' + outcome.typed)[move]}, Key{outcome.typed[move]}});
  CHECK_FALSE(verdict.waste->routes.empty());
}

}  // namespace

TEST_CASE("029A has the published numbers of shortest sequences") {
  const Code code = Code::parse("029A");
  CHECK(ShortestSequences(code, Robots{0}).count() == 3);
  CHECK(ShortestSequences(code, Robots{1}).count() == 64);
  CHECK(ShortestSequences(code, Robots{2}).count() == 32768);
  CHECK(sequence(ShortestSequences(code, Robots{0}), 0) == "<A^A^^>AvvvA");
}

TEST_CASE("the listed sequences are those that brute force finds") {
  support::Random random(7);
  for (std::size_t round = 0; round < 45; ++round) {
    const std::size_t robots = round % 3;
    const std::string code = support::random_code(random, robots == 2 ? 1 : 3);
    const ShortestSequences sequences(Code::parse(code), Robots{robots});
    std::set<std::string> listed;
    for (Word number = 0; number < sequences.count(); ++number)
      listed.insert(sequence(sequences, number));
    CAPTURE(code, robots);
    CHECK(listed.size() == sequences.count());
    CHECK((listed == oracle::shortest_sequences(code, robots)));
  }
}

TEST_CASE("every listed sequence is shortest, and replay accepts it") {
  support::Random random(8);
  for (std::size_t round = 0; round < 60; ++round) {
    const std::size_t robots = round < 56 ? round % 8 : round - 46;
    const std::string code = support::random_code(random, 1 + round % 4);
    const std::string keys = any_sequence(code, robots, random);
    CAPTURE(code, robots);
    CHECK(oracle::presses(code, robots) == to_integer(keys.size()));
    CHECK(oracle::simulate(keys, robots).typed == code);
    const Replayed replayed = replay(keys, robots, code, 1 + random() % 5000);
    CHECK(replayed.typed == code);
    CHECK(replayed.verdict.is_shortest());
  }
}

TEST_CASE("mutated sequences get the oracle's verdict, in batches of any size") {
  support::Random random(9);
  std::size_t panics = 0;
  std::size_t wasteful = 0;
  for (std::size_t round = 0; round < 4000; ++round) {
    const std::size_t robots = round % 5;
    const std::string code = support::random_code(random);
    std::string keys = mutated(any_sequence(code, robots, random), random);
    if (round % 3 == 0) keys = mutated(keys + 'A', random);
    const oracle::Outcome outcome = oracle::simulate(keys, robots);
    const Replayed replayed = replay(keys, robots, code, 1 + random() % (round % 2 == 0 ? 8 : 500));
    const Verdict& verdict = replayed.verdict;
    CAPTURE(keys, robots);
    CHECK(replayed.typed == outcome.typed);
    REQUIRE(verdict.panic.has_value() == (outcome.panic_press > 0));
    if (verdict.panic) {
      ++panics;
      CHECK(verdict.panic->press == outcome.panic_press);
      CHECK(verdict.panic->layer == outcome.panic_arm);
      CHECK(verdict.panic->over_gap == outcome.over_gap);
      CHECK(verdict.from_panic.front() == keys[outcome.panic_press - 1]);
    } else {
      wasteful += verdict.waste ? 1U : 0U;
      CHECK(verdict.wrong_code == (outcome.typed != code));
      check_legal_verdict(verdict, outcome, robots);
    }
  }
  CHECK(panics > 500);
  CHECK(wasteful > 200);
}

TEST_CASE("a sequence for a nearby robot count is recognised") {
  support::Random random(10);
  for (std::size_t meant = 0; meant < 7; ++meant) {
    const std::string keys = any_sequence("379A", meant, random);
    for (std::size_t given = 0; given < 9; ++given) {
      const bool nearby = given != meant && given <= meant + 2 && meant <= given + 2;
      CAPTURE(meant, given);
      CHECK(replay(keys, given, "379A", 50).verdict.fits ==
            (nearby ? std::optional(Robots{meant}) : std::nullopt));
    }
  }
}
