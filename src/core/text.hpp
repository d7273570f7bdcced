// Small helpers for users' text.
#pragma once

#include <format>
#include <string>
#include <utility>

#include "core/bytes.hpp"
#include "core/lists.hpp"
#include "keypad/error.hpp"
#include "keypad/geometry.hpp"

namespace keypad {

/// "3 to 7".
std::string to_string(Move move);

/// Safe on a terminal: control characters, invisible ones and stray bytes become escapes.
std::string escaped(std::string_view text);

/// How a value reads in a message.
template <class Value>
decltype(auto) shown(const Value& value) {
  if constexpr (requires { value.get_str(); }) {
    return value.get_str();
  } else if constexpr (std::same_as<Value, Key>) {
    return symbol(value);
  } else if constexpr (requires { value.filename(); }) {
    return escaped(value.string());
  } else if constexpr (requires { value.keys(); }) {
    return value.keys();
  } else if constexpr (requires { to_string(value); }) {
    return to_string(value);
  } else {
    return value;
  }
}

template <class... Values>
using Pattern = std::format_string<decltype(shown(std::declval<Values>()))...>;

std::string formatted_from(std::string_view pattern, std::format_args values);

/// As `std::format`, whose code is slow to compile and so is compiled once.
template <class... Values>
std::string formatted(Pattern<Values...> pattern, const Values&... values) {
  const auto fill = [&](const auto&... texts) {
    return formatted_from(pattern.get(), std::make_format_args(texts...));
  };
  return fill(shown(values)...);
}

template <class... Values>
[[noreturn]] void fail(Pattern<Values...> pattern, const Values&... values) {
  throw Error(formatted(pattern, values...));
}

/// The texts that `text_of` makes of some items, with a separator between them.
template <class Text = std::identity>
std::string joined(const auto& items, std::string_view separator, Text text_of = {}) {
  std::string text;
  std::string_view before;
  for (const auto& item : items)
    text.append(std::exchange(before, separator)) += shown(std::invoke(text_of, item));
  return text;
}

inline bool includes_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return text.contains(part); });
}

/// 0 outside the text.
constexpr char byte_at(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\0';
}

/// Escaped, cut short if it is long, and in quotes.
std::string quote(std::string_view text);

/// Two indented lines: the escaped text, and a caret under the start of `rest`.
std::string excerpt_with_caret(std::string_view before, std::string_view rest);

/// "1 press", "2 presses".
std::string counted(std::uint64_t count, std::string_view one, std::string_view many);

/// Keeps empty parts, so that callers can refuse them.
std::vector<std::string_view> split(std::string_view text, std::string_view separator);

/// The unbroken runs of the bytes that pass `test`.
std::vector<std::string_view> runs_in(std::string_view text, auto test) {
  std::vector<std::string_view> runs;
  for (const auto* end = text.begin(); end != text.end();) {
    const auto* const start = std::find_if(end, text.end(), test);
    end = std::find_if_not(start, text.end(), test);
    if (start != end) runs.emplace_back(start, end);
  }
  return runs;
}

/// The lines that hold anything but `padding`, each from there on.
std::vector<std::string_view> filled_lines(std::string_view text, std::string_view padding);

inline std::size_t offset_of(std::string_view part, std::string_view whole) {
  return static_cast<std::size_t>(part.data() - whole.data());
}

std::string replaced(std::string_view text, std::string_view old_part, std::string_view new_part);

/// With LF for every CRLF or CR.
std::string with_plain_line_ends(std::string_view text);

std::size_t lines_in(std::string_view text);

/// Appends `more`, and keeps only the last `length` bytes.
void append_and_keep_last(std::string& text, std::string_view more, std::size_t length);

std::string lower_case(std::string_view ascii);

/// `list` has a space on both sides of every word.
bool is_in(std::string_view list, std::string_view word);

/// How many ASCII letters `text` starts with.
std::size_t leading_letters(std::string_view text);

/// How many arrows and `A`s `text` starts with.
inline std::size_t leading_keys(std::string_view text) {
  std::size_t length = 0;
  for (; length + sizeof(Bytes) <= text.size(); length += sizeof(Bytes)) {
    const auto bytes = load_bytes<Bytes>(text.data() + length);
    const std::size_t keys = leading_set((bytes == 'A') | (bytes == '<') | (bytes == '>') |
                                         (bytes == '^') | (bytes == 'v'));
    if (keys < sizeof(Bytes)) return length + keys;
  }
  while (length < text.size() && is_directional_key(text[length])) ++length;
  return length;
}

std::string not_a_key(std::string_view character);

/// The length of the terminal's escape sequence that `text` starts with, such as a colour; or 0.
std::size_t escape_length(std::string_view text);

constexpr bool is_continuation_byte(char byte) { return (byte & 0xC0) == 0x80; }

/// The length of UTF-8 text in characters.
std::size_t character_count(std::string_view text);

}  // namespace keypad
