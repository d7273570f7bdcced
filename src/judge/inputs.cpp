#include "judge/inputs.hpp"

#include "core/numeral.hpp"

namespace keypad::judge {
namespace {

/// Room for a statement and a comment between one code and the next.
constexpr std::size_t widest_gap = 160;

struct Mention {
  std::size_t offset;
  Code code;
};

std::vector<Mention> places_in(std::string_view text) {
  constexpr std::size_t digits = Code::puzzle_digits;
  std::vector<Mention> places;
  for (std::size_t end = digits; (end = text.find('A', end)) != std::string_view::npos; ++end) {
    const std::size_t start = end - digits;
    if (leading_digits(text.substr(start, digits)) < digits) continue;
    const bool after_escape = byte_at(text, start - 2) == '\\';  // as in "029A\n980A"
    if (is_alphanumeric(byte_at(text, start - 1)) && !after_escape) continue;
    if (is_alphanumeric(byte_at(text, end + 1))) continue;
    places.push_back(
        {start, Code::of_puzzle(Code::parse(text.substr(start, digits + 1)).word_value())});
  }
  return places;
}

FoundInput input_at(std::span<const Mention> places) {
  FoundInput input;
  for (const auto& [offset, code] : places) {
    input.codes.push_back(code);
    input.offsets.push_back(offset);
  }
  static const Trial example = Puzzle::example().codes();
  input.is_example = std::ranges::is_permutation(input.codes, example);
  return input;
}

/// The widest gap within five places, and the narrowest between them and their neighbours.
std::pair<std::size_t, std::size_t> gaps_round(std::span<const Mention> places, std::size_t first) {
  const auto gap_before = [&](std::size_t i) {
    return i == 0 || i == places.size() ? ~0UZ : places[i].offset - places[i - 1].offset;
  };
  std::size_t within = 0;
  for (std::size_t i = first + 1; i < first + trial_size; ++i)
    within = std::max(within, gap_before(i));
  return {within, std::min(gap_before(first), gap_before(first + trial_size))};
}

/// Where `number` stands by itself, and not as a code's digits.
std::vector<Edit> places_of(const Integer& number, std::string_view text) {
  std::vector<Edit> found;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != std::string_view::npos;) {
    const Numeral numeral = numeral_at(text.substr(at, 100)).value_or(Numeral{1, -1});
    // In a list, `851,306` is two values.
    const std::size_t length = number < 1000 ? leading_digits(text.substr(at)) : numeral.length;
    const bool is_it =
        (number < 1000 ? Integer(std::string(text.substr(at, std::min(length, 9UZ))), 10)
                       : numeral.value) == number;
    if (is_it && !is_alphanumeric(byte_at(text, at - 1)) && byte_at(text, at + length) != 'A')
      found.push_back({at, length, {}});
    at += length;
  }
  return found;
}

/// A solver may hold its codes' values beside them.
std::vector<Edit> values_of(const FoundInput& input, std::string_view text) {
  std::vector<Edit> values;
  for (const auto& [code, offset] : std::views::zip(input.codes, input.offsets)) {
    const std::vector<Edit> places = places_of(code.value(), text);
    if (places.empty()) return {};
    const auto distance = [&](const Edit& place) {
      return std::max(place.offset, offset) - std::min(place.offset, offset);
    };
    values.push_back(std::ranges::min(places, {}, distance));
  }
  return values;
}

}  // namespace

std::vector<FoundInput> find_inputs(std::string_view bytes) {
  std::vector<FoundInput> found;
  if (bytes.contains('\0')) return found;
  std::vector<Mention> places = places_in(bytes);
  constexpr std::size_t most_in_a_file = 20;
  const auto others = static_cast<std::size_t>(std::ranges::count_if(bytes, is_alphanumeric)) -
                      places.size() * (Code::puzzle_digits + 1);
  if (others == 0 && !places.empty() && places.size() <= most_in_a_file &&
      places.size() % trial_size != 0)
    return {input_at(places)};

  // The example is known by its codes. With it out of the way, an input is five that stand apart.
  for (const bool wants_example : {true, false}) {
    std::vector<Mention> rest;
    for (std::size_t first = 0; first < places.size(); ++first) {
      if (first + trial_size <= places.size()) {
        FoundInput input = input_at(std::span(places).subspan(first, trial_size));
        const auto [within, outside] = gaps_round(places, first);
        if (within <= widest_gap &&
            (wants_example ? input.is_example
                           : within < outside && distinct(input.codes) == input.codes)) {
          input.values = values_of(input, bytes);
          found.push_back(std::move(input));
          first += trial_size - 1;
          continue;
        }
      }
      rest.push_back(places[first]);
    }
    places = std::move(rest);
  }
  return found;
}

std::vector<Edit> swap_codes(std::string_view bytes, const FoundInput& found, const Trial& trial) {
  constexpr std::size_t code_length = Code::puzzle_digits + 1;
  std::set<std::string_view> gaps;
  for (std::size_t i = 1; i < found.offsets.size(); ++i)
    gaps.insert(bytes.substr(found.offsets[i - 1] + code_length,
                             found.offsets[i] - found.offsets[i - 1] - code_length));
  if (gaps.empty()) gaps.insert(!bytes.contains('\r') ? "\n" : "\r\n");
  if (found.codes.size() != trial_size || (gaps.size() == 1 && found.values.empty())) {
    return {{found.offsets[0], found.offsets.back() + code_length - found.offsets[0],
             joined(trial, *gaps.begin())}};
  }

  std::vector<Edit> edits = found.values;
  for (std::size_t i = 0; i < edits.size(); ++i) {
    const bool has_zeros = bytes[edits[i].offset] == '0' && edits[i].length == Code::puzzle_digits;
    edits[i].text = has_zeros ? std::string(trial[i].digits()) : decimal(trial[i].value());
  }
  for (std::size_t i = 0; i < trial_size; ++i)
    edits.push_back({found.offsets[i], code_length, trial[i].keys()});
  return edits;
}

std::vector<Edit> assertions_on(std::string_view bytes, const Integer& number) {
  std::vector<Edit> found = places_of(number, bytes);
  std::erase_if(found, [&](const Edit& place) {
    const std::size_t start = bytes.rfind('\n', place.offset) + 1;
    const std::string line = lower_case(bytes.substr(start, bytes.find('\n', start) - start));
    return !includes_any(line, {"assert", "check", "require", "should", "expect(", "==", "!="});
  });
  return found;
}

std::string edited(std::string bytes, std::vector<Edit> edits) {
  std::ranges::sort(edits, std::greater(), &Edit::offset);
  std::size_t done = bytes.size();
  for (const Edit& edit : edits) {
    if (edit.offset + edit.length <= done)
      bytes.replace(done = edit.offset, edit.length, edit.text);
  }
  return bytes;
}

}  // namespace keypad::judge
