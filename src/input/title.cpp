#include "input/code_reader.hpp"

namespace keypad {
namespace {

bool is_between(char32_t character, char32_t first, char32_t last) {
  return character >= first && character <= last;
}

/// A digit of any script. In Unicode each set of ten follows its zero.
bool is_numeral(char32_t character) {
  constexpr std::array<char32_t, 27> zeros{'0',    0x660,  0x6F0,  0x7C0,  0xE50,  0xED0,  0xF20,
                                           0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80,
                                           0x1A90, 0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0,
                                           0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10};
  constexpr std::u32string_view chinese =
      U"\u3007\u96F6\u4E00\u4E8C\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D";
  const bool is_indic =
      is_between(character, 0x900, 0xDFF) && is_between(character % 0x80, 0x66, 0x6F);
  return is_indic || is_between(character, 0x1D7CE, 0x1D7FF) || chinese.contains(character) ||
         std::ranges::any_of(zeros,
                             [&](char32_t zero) { return is_between(character, zero, zero + 9); });
}

bool is_a(char32_t character) {
  // Also the Greek, Cyrillic and full-width letters that look the same.
  return std::u32string_view(U"Aa\u0391\u0410\u0430\uFF21\uFF41").contains(character);
}

/// Three digits; or any number of them and then a letter, or a lone `A` a little way off.
bool holds_something_like_a_code(std::u32string_view line) {
  for (std::size_t start = 0; start < line.size(); ++start) {
    std::size_t end = start;
    while (end < line.size() && is_numeral(line[end])) ++end;
    if (end == start) continue;
    const auto at = [&](std::size_t place) { return place < line.size() ? line[place] : U'\n'; };
    const std::size_t next = line.find_first_not_of(U" \t\u00A0-_.", end);
    // Chinese numerals are parts of common words too.
    const bool is_ideograph = is_between(line[start], 0x4E00, 0x9FFF);
    if (end - start == Code::puzzle_digits || (is_letter(at(end)) && !is_ideograph) ||
        (is_a(at(next)) && !is_letter(at(next + 1)))) {
      return true;
    }
    start = end;
  }
  return false;
}

}  // namespace

bool is_letter(char32_t character) {
  // Beyond ASCII: the blocks of alphabets, then those of syllables and ideographs.
  return is_between(character, 'a', 'z') || is_between(character, 'A', 'Z') ||
         is_between(character, 0xC0, 0x1FFF) || is_between(character, 0x3040, 0xD7FF);
}

std::optional<std::string> title_at(Cursor& cursor) {
  constexpr std::size_t fewest_letters = 3;
  std::u32string line;
  std::size_t bytes = 0;
  while (!cursor.line_is_over(bytes)) {
    const Cursor::Character next = cursor.character(bytes);
    if (line.size() < fewest_letters && !is_letter(next.code_point)) return std::nullopt;
    line += next.code_point;
    bytes += next.bytes;
    if (bytes > limits::title_bytes) {
      cursor.fail(0, "this line is not a code, and is " +
                         limits::past(limits::title_bytes, "bytes") +
                         " for a title; start it with '#' to make it a comment");
    }
  }
  if (line.size() < fewest_letters) return std::nullopt;
  if (holds_something_like_a_code(line)) {
    cursor.fail(
        0,
        "this line is not a code, and it is not skipped as a title because it holds something like "
        "one; leave only codes on it, in the digits 0 to 9, or start it with '#'");
  }
  return std::string(cursor.buffered().substr(0, bytes));
}

}  // namespace keypad
