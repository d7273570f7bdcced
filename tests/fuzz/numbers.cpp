#include "core/limits.hpp"
#include "evidence/figures.hpp"
#include "evidence/table.hpp"
#include "fuzz.hpp"
#include "judge/inputs.hpp"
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

  keypad::for_each_figure_line(input, [](const keypad::FigureLine& line) {
    for (const keypad::Figure& figure : line.figures) {
      const bool is_plain = figure.text.find_first_not_of("0123456789") == std::string_view::npos;
      require(!is_plain || keypad::Integer(std::string(figure.text), 10) == figure.numeral.value);
    }
  });
  for (const keypad::Replacement& route : keypad::read_table(input, "table").faults())
    require(route.typed != route.best());

  // Other codes take the places of an input's, and the text around them stays.
  static const keypad::Trial others = keypad::deal_trials(1)[0];
  for (const keypad::judge::FoundInput& found : keypad::judge::find_inputs(input)) {
    const std::string swapped = edited(std::string(input), swap_codes(input, found, others));
    std::size_t at = 0;
    for (const keypad::Code code : others)
      require((at = swapped.find(code.keys(), at)) != std::string::npos);
    require(!found.values.empty() || (swapped.starts_with(input.substr(0, found.offsets[0])) &&
                                      swapped.ends_with(input.substr(found.offsets.back() + 4))));
  }
}
