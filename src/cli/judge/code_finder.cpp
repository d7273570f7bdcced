#include "cli/judge/code_finder.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "core/bytes.hpp"
#include "keypad/puzzle.hpp"

namespace keypad::cli {
namespace {

/// Room for a statement and a comment between one code and the next.
constexpr std::size_t widest_gap = 160;

struct Mention {
  std::size_t offset;
  Code code;
};

bool is_alphanumeric(char byte) { return is_digit(byte) || is_ascii_letter(byte); }

std::vector<Mention> places_in(std::string_view text) {
  constexpr std::size_t digits = Code::puzzle_digits;
  std::vector<Mention> places;
  for (std::size_t end = digits; (end = text.find('A', end)) != std::string_view::npos; ++end) {
    const std::size_t start = end - digits;
    if (leading_digits(text.substr(start, digits)) < digits) continue;
    const bool after_escape = start >= 2 && text[start - 2] == '\\';  // as in "029A\n980A"
    if (start > 0 && is_alphanumeric(text[start - 1]) && !after_escape) continue;
    if (end + 1 < text.size() && is_alphanumeric(text[end + 1])) continue;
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
  static const Puzzle example = Puzzle::read(example_codes);
  input.is_example = std::ranges::is_permutation(input.codes, example.codes());
  return input;
}

/// The widest gap within five places, and the narrowest between them and their neighbours.
std::pair<std::size_t, std::size_t> gaps_round(std::span<const Mention> places, std::size_t first) {
  const auto gap_before = [&](std::size_t i) {
    return i == 0 || i == places.size() ? ~std::size_t{0} : places[i].offset - places[i - 1].offset;
  };
  std::size_t within = 0;
  for (std::size_t i = first + 1; i < first + trial_size; ++i)
    within = std::max(within, gap_before(i));
  return {within, std::min(gap_before(first), gap_before(first + trial_size))};
}

}  // namespace

std::vector<FoundInput> find_inputs(std::string_view bytes) {
  std::vector<FoundInput> found;
  if (bytes.find('\0') != std::string_view::npos) return found;
  std::vector<Mention> places = places_in(bytes);

  // The example is known by its codes. With it out of the way, an input is five that stand apart.
  for (const bool wants_example : {true, false}) {
    std::vector<Mention> rest;
    for (std::size_t first = 0; first < places.size(); ++first) {
      if (first + trial_size <= places.size()) {
        FoundInput input = input_at(std::span(places).subspan(first, trial_size));
        const auto [within, outside] = gaps_round(places, first);
        std::set<Word> values;
        for (const Code code : input.codes) values.insert(code.word_value());
        if (within <= widest_gap &&
            (wants_example ? input.is_example : within < outside && values.size() == trial_size)) {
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

void swap_codes(std::string& bytes, const FoundInput& found, const Trial& trial) {
  for (std::size_t i = 0; i < trial_size; ++i) {
    bytes.replace(found.offsets[i], Code::puzzle_digits, trial[i].digits());
  }
}

}  // namespace keypad::cli
