#include "cli/options.hpp"

#include <cstdlib>

#include "core/text.hpp"

namespace keypad::cli {

Robots one_count(const Arguments& arguments, const Command& command, std::size_t limit) {
  const std::string_view text = arguments.value(one_count_option).value_or("2");
  const RobotList counts = RobotList::parse(text, one_count_option.name);
  if (counts.size() != 1) {
    throw Error(formatted("--robots: {} takes a single count, not {}", command.name, quote(text)));
  }
  return counts[0].at_most(limit, command.name);
}

Word bounded_count(const Arguments& arguments, const Option& option, Word least, Word most,
                   Word otherwise) {
  const auto text = arguments.value(option);
  if (!text) return otherwise;
  const Integer count = parse_count(*text, option.name);
  if (count < to_integer(least) || count > to_integer(most)) {
    throw Error(formatted("{}: {} is not from {} to {}", option.name, quote(*text), least,
                          with_commas(most)));
  }
  return to_word(count);
}

double positive_amount(const Arguments& arguments, const Option& option, Word most,
                       double otherwise) {
  const auto text = arguments.value(option);
  if (!text) return otherwise;
  const std::string number(*text);
  char* end = nullptr;
  const double amount = std::strtod(number.c_str(), &end);
  if (number.find_first_not_of("0123456789.eE+-") != std::string::npos || *end != 0 ||
      !(amount > 0 && amount <= static_cast<double>(most))) {
    throw Error(formatted("{}: {} is not a number above 0 and up to {}", option.name, quote(*text),
                          with_commas(most)));
  }
  return amount;
}

}  // namespace keypad::cli
