#include "cli/judge/printed_numbers.hpp"

#include <cctype>

#include "core/bytes.hpp"

namespace keypad::cli {
namespace {

constexpr std::string_view digits = "0123456789";

bool starts_with_digit(std::string_view text) { return !text.empty() && is_digit(text.front()); }

/// `126,384` is one number, but `126384,154` and `12,34` are two each.
std::size_t number_length(std::string_view text) {
  std::size_t length = leading_digits(text);
  if (length > 3) return length;
  while (text.substr(length).starts_with(',') && leading_digits(text.substr(length + 1)) == 3)
    length += 4;
  return length;
}

/// After `3.` or ` .`, but not after a label such as `ans.` or `answer...`.
bool follows_decimal_point(std::string_view before) {
  if (!before.ends_with('.')) return false;
  before.remove_suffix(1);
  return before.empty() ||
         (before.back() != '.' && std::isalpha(static_cast<unsigned char>(before.back())) == 0);
}

/// After the `e` of `2e14`.
bool follows_exponent_mark(std::string_view before) {
  return before.size() >= 2 && (before.ends_with('e') || before.ends_with('E')) &&
         is_digit(before[before.size() - 2]);
}

/// Before `.5`, `e9` or `e-3`.
bool precedes_fraction_or_exponent(std::string_view after) {
  if (after.starts_with('.')) return starts_with_digit(after.substr(1));
  if (!after.starts_with('e') && !after.starts_with('E')) return false;
  after.remove_prefix(1);
  return starts_with_digit(after.substr(after.starts_with('+') || after.starts_with('-') ? 1 : 0));
}

}  // namespace

void for_each_printed_number(std::string_view text,
                             const std::function<void(const std::string&)>& visit) {
  std::string number;
  for (std::size_t start = text.find_first_of(digits); start != std::string_view::npos;) {
    const std::string_view before = text.substr(0, start);
    const std::size_t length = number_length(text.substr(start));
    if (!follows_decimal_point(before) && !follows_exponent_mark(before) &&
        !precedes_fraction_or_exponent(text.substr(start + length))) {
      number = before.ends_with('-') || before.ends_with("\u2212") ? "-" : "";
      number += text.substr(start, length);
      std::erase(number, ',');
      visit(number);
    }
    start = text.find_first_of(digits, start + length);
  }
}

}  // namespace keypad::cli
