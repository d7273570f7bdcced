#include "cli/judge/printed_numbers.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "core/bytes.hpp"
#include "core/numeral.hpp"
#include "core/text.hpp"

namespace keypad::cli {
namespace {

bool is_among(std::string_view term, std::initializer_list<std::string_view> terms) {
  return std::ranges::count(terms, term) > 0;
}

bool is_time_unit(std::string_view text) {
  if (text.starts_with(' ')) text.remove_prefix(1);
  return text.starts_with("\u00B5s") || text.starts_with("\u03BCs") ||
         is_among(text.substr(0, leading_letters(text)),
                  {"s", "ms", "us", "ns", "sec", "secs", "seconds", "milliseconds", "microseconds",
                   "nanoseconds"});
}

/// The length of `.5`, `e9`, `.5e-3` or the like at the start of `text`.
std::size_t fraction_length(std::string_view text) {
  std::size_t length = text.starts_with('.') && leading_digits(text.substr(1)) > 0
                           ? 1 + leading_digits(text.substr(1))
                           : 0;
  if (length < text.size() && (text[length] == 'e' || text[length] == 'E')) {
    const std::size_t start = text.find_first_not_of("+-", length + 1);
    if (start <= length + 2 && leading_digits(text.substr(start)) > 0)
      length = start + leading_digits(text.substr(start));
  }
  return length;
}

class Scanner {
 public:
  Scanner(std::string_view text, const std::function<void(const PrintedNumber&)>& visit)
      : text_(text), visit_(visit) {}

  void run() {
    while (at_ < text_.size()) {
      const std::string_view rest = text_.substr(at_);
      if (is_digit(rest[0])) {
        take_number(rest);
      } else if (const std::size_t letters = leading_letters(rest)) {
        take_term(rest.substr(0, letters));
      } else if (const std::size_t colour = escape_length(rest)) {
        at_ += colour;
      } else {
        if (rest[0] == '\n') end_line();
        ++at_;
      }
    }
  }

 private:
  void end_line() {
    if (line_has_number_) number_.part = 0;  // a label on a line of its own is for the next one
    number_.caption.clear();
    line_has_number_ = may_label_ = false;
  }

  void take_term(std::string_view letters) {
    const std::string term = lower_case(letters);
    const bool was_time = at_ > 0 && is_time_unit(term);
    at_ += letters.size();
    if (may_label_ && is_among(term, {"one", "two", "a", "b", "i", "ii"})) {
      number_.part = is_among(term, {"one", "a", "i"}) ? 1 : 2;
    } else if (is_among(term, {"partone", "parttwo", "parta", "partb", "silver", "gold"})) {
      number_.part = is_among(term, {"partone", "parta", "silver"}) ? 1 : 2;
    }
    may_label_ = is_among(term, {"part", "pt", "p", "star", "solution", "answer", "ans", "result",
                                 "res", "puzzle", "task", "problem"});
    // Runs of keys differ from one input to the next, so they would not serve as captions.
    if (!was_time && term.find_first_not_of("av") != std::string::npos) number_.caption = term;
  }

  void take_number(std::string_view rest) {
    const std::string_view before = text_.substr(0, at_);
    const std::size_t length =
        rest.substr(0, numeral_at(rest)->length).find_first_of(".eE") == std::string_view::npos
            ? numeral_at(rest)->length
            : rest.find_first_of(".eE");
    const std::string_view fraction = rest.substr(length, fraction_length(rest.substr(length)));
    const std::string_view after = rest.substr(length + fraction.size());
    at_ += length + fraction.size();
    if (std::exchange(may_label_, false) && length == 1 && fraction.empty() &&
        (rest[0] == '1' || rest[0] == '2')) {
      number_.part = rest[0] - '0';
      return;
    }
    // After ` .`, but not after a label such as `ans.` or `answer...`.
    const bool follows_point =
        before.ends_with('.') && (before.size() == 1 || before.ends_with(" ."));
    const bool is_code = length == 3 && after.starts_with('A') && leading_letters(after) == 1;
    if (follows_point || is_code || is_time_unit(after) ||
        fraction.find_first_not_of(".0") != std::string_view::npos)
      return;

    const std::string_view sign =
        before.substr(before.size() - std::min<std::size_t>(before.size(), 2));
    const bool is_negative = (before.ends_with('-') && sign != "--") || before.ends_with("\u2212");
    number_.text = is_negative ? "-" : "";
    number_.text += rest.substr(0, length);
    std::erase(number_.text, ',');
    line_has_number_ = true;
    visit_(number_);
  }

  std::string_view text_;
  const std::function<void(const PrintedNumber&)>& visit_;
  std::size_t at_ = 0;
  PrintedNumber number_;
  bool may_label_ = false;
  bool line_has_number_ = false;
};

}  // namespace

void for_each_printed_number(std::string_view text,
                             const std::function<void(const PrintedNumber&)>& visit) {
  Scanner(text, visit).run();
}

}  // namespace keypad::cli
