#include "keypad/integer.hpp"

#include <cmath>
#include <numbers>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "os/threads.hpp"

namespace keypad {
namespace {

bool is_decimal(std::string_view text) {
  return !text.empty() && leading_digits(text) == text.size();
}

Integer power(const Integer& base, Word exponent) {
  Integer result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), static_cast<unsigned>(exponent));
  return result;
}

}  // namespace

Integer parse_decimal(std::string_view text, std::string_view what) {
  if (!is_decimal(text)) fail("{}: {} is not a whole number in plain digits", what, quote(text));
  return Integer(std::string(text), 10);
}

Integer parse_count(std::string_view text, std::string_view what) {
  const std::size_t mark = text.find_first_of("eE^");
  const std::string_view exponent = mark == std::string_view::npos ? "0" : text.substr(mark + 1);
  if (!is_decimal(text.substr(0, mark)) || !is_decimal(exponent))
    fail("{}: {} is not a whole number of 0 or more, such as 25, 1e4 or 2^10", what, quote(text));

  Integer count = parse_decimal(text.substr(0, mark), what);
  const Integer base = byte_at(text, mark) == '^' ? std::exchange(count, 1) : 10;
  // A vast power is not computed: this one is past the limit already, unless it is 0 or 1.
  const Integer ample = to_integer(8 * limits::count_digits / rough_digits(base) + 1);
  count *= power(base, to_word(std::min(parse_decimal(exponent, what), ample)));
  if (rough_digits(count) > limits::count_digits && count >= power(10, limits::count_digits))
    fail("{}: {} is {}", what, quote(text), limits::past(limits::count_digits, "digits"));
  return count;
}

double ratio_between(const Integer& a, const Integer& b) {
  const auto size = [](const Integer& of) {
    long exponent = 0;
    const double fraction = mpz_get_d_2exp(&exponent, Integer(abs(of) + 1).get_mpz_t());
    return std::log(fraction) + static_cast<double>(exponent) * std::numbers::ln2;
  };
  return a == b ? 0 : std::max(std::abs(size(a) - size(b)), 1e-30);
}

std::string decimal(const Integer& number) {
  // From here on a half takes a millisecond, many times what a thread costs to start.
  constexpr std::size_t threaded_digits = 100'000;
  const std::size_t digits = rough_digits(number);
  if (digits < threaded_digits || number < 0 || os::thread_count() == 1) return number.get_str();

  // Dividing by 10^n is a shift and a division by 5^n, which is shorter.
  const auto low_digits = static_cast<mp_bitcnt_t>(digits / 2);
  std::array<Integer, 2> halves;
  const Integer shifted = number >> low_digits;
  mpz_tdiv_qr(halves[0].get_mpz_t(), halves[1].get_mpz_t(), shifted.get_mpz_t(),
              power(5, low_digits).get_mpz_t());
  halves[1] = (halves[1] << low_digits) + (number - (shifted << low_digits));

  std::array<std::string, 2> texts;
  os::run_jobs(2, true, [&](std::size_t half) { texts[half] = halves[half].get_str(); });
  texts[0].append(low_digits - texts[1].size(), '0').append(texts[1]);
  return std::move(texts[0]);
}

std::string with_commas(Word number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string abridged(const Integer& number) {
  constexpr std::size_t longest = 30;
  constexpr std::size_t each_end = 7;
  std::string text = decimal(number);
  if (text.size() <= longest) return text;
  return text.substr(0, each_end) + "..." + text.substr(text.size() - each_end) + " (" +
         with_commas(text.size()) + " digits)";
}

std::string limits::past(std::uint64_t limit, std::string_view unit) {
  return "past the limit of " + with_commas(limit) + ' ' + std::string(unit);
}

}  // namespace keypad
