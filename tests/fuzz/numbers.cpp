#include "cli/judge/code_finder.hpp"
#include "cli/judge/printed_numbers.hpp"
#include "core/limits.hpp"
#include "fuzz.hpp"
#include "keypad/robots.hpp"
#include "support/pieces.hpp"

void fuzz(std::string_view input) {
  require(is_tame(support::outcome_of([&] {
    const keypad::RobotList list = keypad::RobotList::parse(input);
    require(list.size() >= 1 && list.size() <= keypad::limits::list_entries);
    const keypad::Integer last = list[list.size() - 1].count;
    require(last >= 0 && last <= list.largest().count);
    std::string digits = keypad::decimal(last);
    require(digits.size() <= keypad::limits::count_digits);
    require(keypad::parse_count(digits, "count") == last);
    return digits;
  })));

  keypad::cli::for_each_printed_number(input, [](const keypad::cli::PrintedNumber& number) {
    require(keypad::Integer().set_str(number.text, 10) == 0);
  });

  for (const keypad::cli::FoundInput& found : keypad::cli::find_inputs(input)) {
    std::string swapped(input);
    keypad::cli::swap_codes(swapped, found, found.codes);
    require(swapped == input);
  }
}
