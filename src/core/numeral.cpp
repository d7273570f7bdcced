#include "core/numeral.hpp"

#include "core/bytes.hpp"

namespace keypad {

std::optional<Numeral> numeral_at(std::string_view text) {
  std::string_view rest = text;
  const auto take = [&](std::string_view mark) {
    const bool is_there = rest.starts_with(mark) && leading_digits(rest.substr(mark.size())) > 0;
    if (is_there) rest.remove_prefix(mark.size());
    return is_there;
  };
  const auto take_digits = [&] {
    const std::string_view digits = rest.substr(0, leading_digits(rest));
    rest.remove_prefix(digits.size());
    return digits;
  };

  const bool is_negative = take("-") || take("\u2212");
  std::string digits(take_digits());
  if (digits.empty()) return std::nullopt;
  const bool may_be_grouped = digits.size() <= 3;
  const bool has_points = rest.size() >= 8 && rest[0] == '.' && rest[4] == '.';
  for (const std::string_view mark : {".", ",", "_", "'", "\u2019", "\u00A0", "\u2009", "\u202F"}) {
    while (may_be_grouped && has_points == (mark == ".") && rest.starts_with(mark) &&
           leading_digits(rest.substr(mark.size())) == 3 && take(mark))
      digits += take_digits();
  }
  const std::string_view fraction = take(".") ? take_digits() : "";

  constexpr std::size_t longest_exponent = 3;
  const bool is_small = take("e-") || take("E-");
  const bool has_exponent = is_small || take("e+") || take("E+") || take("e") || take("E");
  const std::string_view exponent = has_exponent ? take_digits() : "0";

  Numeral numeral{text.size() - rest.size(), 0, 0};
  if (is_small || exponent.size() > longest_exponent) return numeral;
  const std::size_t shift = to_word(Integer(std::string(exponent), 10));
  const std::string zeros(shift - std::min(shift, fraction.size()), '0');
  // Three zeros after a point may be a group of thousands.
  const bool is_whole = fraction.find_first_not_of('0', shift) == std::string_view::npos &&
                        (has_exponent || fraction.size() != 3 || digits.size() > 3);
  numeral.value.set_str(digits.append(fraction.substr(0, shift)).append(zeros), 10);
  if (is_negative) numeral.value = -numeral.value;
  if (is_whole) numeral.step.set_str('1' + zeros, 10);
  return numeral;
}

}  // namespace keypad
