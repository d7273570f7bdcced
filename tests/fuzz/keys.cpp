#include "fuzz.hpp"
#include "keypad/replay.hpp"
#include "support/oracle.hpp"
#include "support/pastes.hpp"

namespace {

void check_against_oracle(const keypad::Entry& entry, keypad::Robots robots) {
  const std::string_view keys = entry.layers.front().keys;
  keypad::Replay replay(robots, "");
  replay.restart(entry.label);
  std::string typed;
  for (std::size_t start = 0; start < keys.size(); start += 37)
    typed += replay.press(keys.substr(start, 37));
  const keypad::Verdict verdict = replay.verdict();
  const oracle::Outcome outcome = oracle::simulate(std::string(keys), robots.count);
  require(typed == outcome.typed);
  require(verdict.panic.value_or(keypad::Panic{}).press == outcome.panic_press);
  require(verdict.is_shortest() ==
          (outcome.panic_press == 0 && (entry.label.empty() || typed == entry.label) &&
           oracle::presses(typed, robots.count) == keys.size()));

  keypad::Chain loose(robots, keypad::Chain::Gap::crossable);
  loose.press(keys);
  require(loose.panic().value_or(keypad::Panic{}).press == outcome.panic_press);
  require(verdict.panic || typed.ends_with(loose.last_typed()));
}

}  // namespace

void fuzz(std::string_view input) {
  const keypad::Robots robots{input.size() % 4};
  const std::string whole = support::entries_in(input, robots.count, input.size());
  require(is_tame(whole));
  require(support::entries_in(input, robots.count, 1 + input.size() % 7) == whole);

  support::outcome_of([&] {
    keypad::Cursor cursor(input);
    keypad::PasteReader reader(cursor, robots);
    for (keypad::Entry entry; reader.next(entry);) {
      if (entry.layers.empty()) continue;
      check_against_oracle(entry, entry.own_depth().value_or(robots));
      require(entry.mismatches().size() < entry.layers.size());
    }
    return std::string();
  });
}
