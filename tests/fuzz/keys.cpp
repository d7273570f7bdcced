#include "fuzz.hpp"
#include "keypad/replay.hpp"
#include "keys/sequence_reader.hpp"
#include "support/oracle.hpp"
#include "support/pieces.hpp"

void fuzz(std::string_view input) {
  const keypad::Robots robots{input.size() % 4};
  const auto replay_all = [&] {
    support::Pieces pieces(input, 1 + input.size() % 41);
    keypad::Cursor cursor(pieces);
    keypad::SequenceReader reader(cursor);
    while (const auto label = reader.next_sequence()) {
      keypad::Replay replay(robots, *label);
      std::string all;
      std::string typed;
      for (auto keys = reader.next_keys(37); !keys.empty(); keys = reader.next_keys(37)) {
        all += keys;
        typed += replay.press(keys);
      }
      const keypad::Verdict verdict = replay.verdict();
      const oracle::Outcome outcome = oracle::simulate(all, robots.count);
      require(typed == outcome.typed);
      require(verdict.panic.value_or(keypad::Panic{}).press == outcome.panic_press);
      require(verdict.is_shortest() ==
              (outcome.panic_press == 0 && (label->empty() || typed == *label) &&
               oracle::presses(typed, robots.count) == all.size()));
    }
    return std::string();
  };
  require(is_tame(support::outcome_of(replay_all)));
}
