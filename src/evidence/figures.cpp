#include "evidence/figures.hpp"

#include "input/code_reader.hpp"
#include "keys/paste.hpp"

namespace keypad {
namespace {

using Kind = Figure::Kind;

constexpr std::string_view units =
    " s ms us ns \u00B5s \u03BCs sec secs second seconds millis milliseconds microseconds "
    "nanoseconds min mins minutes % b kb mb gb kib mib gib bytes ";
constexpr std::string_view other_things =
    " line lines day year pid process id time elapsed duration cache memo hits misses maxsize "
    "currsize calls iterations iteration states nodes entries candidates options paths "
    "possibilities combinations permutations sequences solutions tests passed failed index idx "
    "status ";
constexpr std::string_view depths =
    " robot robots depth level levels layer layers pad pads keypad keypads dirpads ";
constexpr std::string_view numbered_things = " step test case example attempt round code ";
constexpr std::string_view presses_or_totals =
    " presses press keypresses keystrokes pushes keys buttons moves steps instructions inputs "
    "chars characters length len size cost count complexity score shortest best min expected "
    "actual got mine left right is was vs as gives takes needs equals ";
constexpr std::string_view parts =
    " part pt p star solution answer ans result res puzzle task problem ";
constexpr std::string_view totals =
    " part answer ans result res solution total sum score complexity complexities final output is "
    "of the ";
constexpr std::string_view non_numbers = " none null nil nan inf infinity undefined ";

constexpr std::size_t longest_number = 500;  // more digits than any total that is judged

std::string word_at(std::string_view text) {
  if (text.starts_with("\u00B5s") || text.starts_with("\u03BCs"))
    return std::string(text.substr(0, 3));
  return text.starts_with('%') ? "%" : lower_case(text.substr(0, leading_letters(text)));
}

/// The length of the time of day or the date that `text` starts with, or 0.
std::size_t stamp_length(std::string_view text) {
  const std::string_view stamp =
      text.substr(0, text.substr(0, 32).find_first_not_of("0123456789:-/."));
  const auto has_two = [&](char mark) { return std::ranges::count(stamp, mark) >= 2; };
  if (std::ranges::none_of(std::string_view(":-/."), has_two) || !is_digit(stamp.back())) return 0;
  const std::string_view after = text.substr(stamp.size(), 5);
  const bool has_milliseconds =
      after.starts_with(',') && leading_digits(after.substr(1)) == 3 && !ends_code(after.back());
  return stamp.size() + (has_two(':') && has_milliseconds ? 4 : 0);
}

/// The length of any ending and place in a file, as in `.rs:42:5`, that `text` starts with.
std::size_t place_length(std::string_view text) {
  const std::size_t name = text.starts_with('.') ? 1 + leading_letters(text.substr(1)) : 0;
  std::size_t end = name;
  while (name > 1 && byte_at(text, end) == ':' && is_digit(byte_at(text, end + 1))) {
    const std::size_t next = end + 1 + leading_digits(text.substr(end + 1));
    if (ends_code(byte_at(text, next))) break;
    end = next;
  }
  return end > name ? end : 0;
}

/// The length of any slice of code, as in `code[:-1]`, that `text` starts with.
std::size_t slice_length(std::string_view text) {
  if (!text.starts_with('[')) return 0;
  const std::size_t end = text.substr(0, 6).find_first_not_of("0123456789:-", 1);
  return byte_at(text, end) == ']' && text.substr(0, end).contains(':') ? end : 0;
}

/// Among other commas, as in `379A,64,379`, those in a number part the items of a list.
std::optional<Numeral> numeral_after(char before, std::string_view text) {
  if ((is_alphanumeric(before) || before == '-') && !is_digit(text[0])) return std::nullopt;
  const std::optional<Numeral> numeral = numeral_at(text);
  const bool is_in_a_list =
      numeral && (before == ',' || (byte_at(text, numeral->length) == ',' &&
                                    is_digit(byte_at(text, numeral->length + 1))));
  return is_in_a_list ? numeral_at(text.substr(0, text.substr(0, numeral->length).find(',')))
                      : numeral;
}

class LineScanner {
 public:
  LineScanner(std::string_view text, FigureLine& line) : text_(text), line_(line) {}

  void run() {
    while (at_ < text_.size()) {
      const std::string_view rest = text_.substr(at_);
      const std::size_t keys = leading_keys(rest);
      if (const std::size_t decoration =
              escape_length(rest) + place_length(rest) + slice_length(rest)) {
        at_ += decoration;
      } else if (const std::size_t move = move_ahead()) {
        line_.has_a_move = true;
        at_ += move;
      } else if (keys >= 4 && rest[keys - 1] == 'A' && leading_letters(rest.substr(keys)) == 0) {
        add(Kind::keys, {keys, to_integer(keys)});
      } else if (leading_letters(rest) > 0) {
        take_word(word_at(rest));
      } else if (const auto numeral = numeral_after(byte_at(text_, at_ - 1), rest)) {
        take_number(*numeral, rest);
      } else {
        follows_times_ = follows_times_ || rest[0] == '*' || rest.starts_with("\u00D7");
        if (rest[0] == ',' || rest[0] == ';') words_.clear();
        ++at_;
      }
    }
  }

 private:
  void label(bool is_first) {
    next_.part = is_first ? part_1 : part_2;
    next_.is_labelled = line_.sums_up = true;
    words_.clear();
  }

  bool follows(std::string_view list) const {
    return !words_.empty() && is_in(list, words_.back());
  }

  /// `Part 2 -> 0` is none.
  std::size_t move_ahead() const {
    const std::size_t length = move_length(text_.substr(at_));
    return length == 0 || is_alphanumeric(byte_at(text_, at_ - 1)) || follows(parts) ? 0 : length;
  }

  void take_word(const std::string& word) {
    if (is_in(non_numbers, word)) return add(Kind::no_number, {word.size(), 0, 0});
    at_ += word.size();
    if (follows(parts) && is_in(" one two a b i ii ", word)) return label(is_in(" one a i ", word));
    if (is_in(" partone parttwo parta partb silver gold ", word))
      return label(is_in(" partone parta silver ", word));
    if (word == "x") {
      follows_times_ = true;
      return;
    }
    line_.sums_up = line_.sums_up || is_in(" total sum answer ", word);
    next_.is_labelled = next_.is_labelled && (is_in(totals, word) || is_in(depths, word));
    // Short runs of keys differ from one input to the next, so they would not serve as captions.
    if (word.find_first_not_of("av") != std::string::npos) next_.caption = word;
    words_.push_back(word);
  }

  void take_number(const Numeral& numeral, std::string_view rest) {
    const std::string_view after = rest.substr(numeral.length);
    const std::size_t digits = leading_digits(rest);
    if (digits > 0 && ends_code(byte_at(rest, digits)) &&
        (leading_letters(rest.substr(digits)) == 1 || rest[digits + 1] == 'v')) {
      line_.codes.push_back(CheckedDigits::code(rest.substr(0, digits)));
      at_ += digits + 1;
      return words_.clear();
    }
    if (follows(parts) && numeral.length == 1 && (rest[0] == '1' || rest[0] == '2')) {
      ++at_;
      return label(numeral.value == 1);
    }
    const std::size_t space = after.starts_with(' ') ? 1 : 0;
    const std::string noun = word_at(after.substr(space));
    const bool names_the_next = after.substr(space + noun.size()).starts_with('=');
    if (const std::size_t named = named_length(numeral, rest, names_the_next ? "" : noun, space)) {
      at_ += named;
      return words_.clear();
    }
    const bool has_a_name = (noun.ends_with('s') && !is_in(presses_or_totals, noun)) ||
                            (!words_.empty() && !follows(presses_or_totals) && !follows(totals));
    add(has_a_name ? Kind::has_a_name : Kind::plain, numeral);
  }

  /// If something else is meant by the number, its length with that of any noun after it; or 0.
  std::size_t named_length(const Numeral& numeral, std::string_view rest, const std::string& noun,
                           std::size_t space) {
    const std::size_t with_noun = numeral.length + space + noun.size();
    const bool is_small = numeral.is_exact() && numeral.value >= 0 && numeral.value <= 100;
    const std::string_view before = text_.substr(0, at_);
    const bool is_numbered = is_small && !before.ends_with(": ") && !before.ends_with("= ");
    if (const std::size_t stamp = stamp_length(rest); stamp > numeral.length) return stamp;
    if (is_in(units, noun)) return with_noun;
    const bool opens_a_list =
        words_.size() > 1 && is_in(" by per each ", words_[words_.size() - 2]);
    if (follows(depths) && !opens_a_list && (is_numbered || (is_small && numeral.value <= 30))) {
      next_.depth = to_word(numeral.value);
      return numeral.length;
    }
    if (is_small && is_in(depths, noun) && (noun.ends_with('s') || numeral.value == 1)) {
      next_.depth = to_word(numeral.value);
      return with_noun;
    }
    if (is_in(presses_or_totals, noun) && noun.size() > 3) return 0;
    const auto is_other = [](const std::string& word) { return is_in(other_things, word); };
    const bool is_in_a_name = !words_.empty() && !follows_times_ && numeral.length <= 2 &&
                              (is_ascii_letter(before.back()) || before.back() == '_');
    const bool is_a_fraction = before == "." || before.ends_with(" .");
    if (is_in_a_name || is_a_fraction || numeral.length > longest_number ||
        (is_numbered && follows(numbered_things)) || follows(other_things) ||
        (follows(" size count len ") && std::ranges::any_of(words_, is_other)))
      return numeral.length;
    return is_in(other_things, noun) && (noun.ends_with('s') || noun.ends_with("ed")) ? with_noun
                                                                                      : 0;
  }

  void add(Kind kind, const Numeral& numeral) {
    Figure& figure = line_.figures.emplace_back(next_);
    figure.kind = kind;
    figure.text = text_.substr(at_, numeral.length);
    figure.numeral = numeral;
    figure.is_factor = std::exchange(follows_times_, false) && line_.figures.size() > 1;
    figure.codes_before = line_.codes.size();
    at_ += numeral.length;
    next_.is_labelled = false;
    words_.clear();
  }

  std::string_view text_;
  FigureLine& line_;
  std::size_t at_ = 0;
  Figure next_;                     // what is known of it so far
  std::vector<std::string> words_;  // since the last number or comma
  bool follows_times_ = false;
};

}  // namespace

void FigureLine::join_groups(const std::vector<Integer>& rights) {
  if (figures.size() < 2 || figures.back().text.size() != 3) return;
  auto first = figures.end() - 1;
  std::string digits(first->text);
  for (; first != figures.begin() &&
         first[-1].text.data() + first[-1].text.size() + 1 == first->text.data();
       --first) {
    if (first[-1].text.size() > 3 || digits.size() > longest_number) return;
    digits.insert(0, first[-1].text);
  }
  if (leading_digits(digits) < digits.size()) return;
  const Integer whole(digits, 10);
  const auto is_near = [&](const Integer& right) { return is_within(2, whole, right); };
  if (whole < 1000 || std::ranges::none_of(rights, is_near)) return;
  first->numeral.value = whole;
  figures.erase(first + 1, figures.end());
}

void for_each_figure_line(std::string_view text, const std::function<void(FigureLine&)>& visit) {
  for (std::uint64_t number = 1; !text.empty(); ++number) {
    const auto ends_line = [](char byte) { return byte == '\n' || byte == '\r'; };
    const std::string_view content(text.begin(), std::ranges::find_if(text, ends_line));
    FigureLine line{number, {}, {}};
    LineScanner(content, line).run();
    visit(line);
    text.remove_prefix(content.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min(text.size(), 1UZ));
  }
}

}  // namespace keypad
