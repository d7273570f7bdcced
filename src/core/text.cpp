#include "core/text.hpp"

namespace keypad {

std::string formatted_from(std::string_view pattern, std::format_args values) {
  return std::vformat(pattern, values);
}

std::string escaped(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
    return std::string(text);
  // `{:?}` would escape quotes and backslashes too, so it is given only what lies between them.
  std::string safe;
  while (!text.empty()) {
    const std::size_t run = std::min(text.find_first_of("\"\\"), text.size());
    const std::string in_quotes = formatted("{:?}", text.substr(0, run));
    safe.append(in_quotes, 1, in_quotes.size() - 2).append(text.substr(run, 1));
    text.remove_prefix(std::min(run + 1, text.size()));
  }
  return safe;
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::size_t shown = std::min(text.size(), longest);
  while (shown > 0 && shown < text.size() && is_continuation_byte(text[shown])) --shown;
  return "'" + escaped(text.substr(0, shown)) + (shown < text.size() ? "...'" : "'");
}

std::string excerpt_with_caret(std::string_view before, std::string_view rest) {
  const std::string lead = "  " + escaped(before);
  return lead + escaped(rest) + '\n' + std::string(character_count(lead), ' ') + '^';
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return formatted("{} {}", count, count == 1 ? one : many);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (;;) {
    const std::size_t length = text.find(separator);
    parts.push_back(text.substr(0, length));
    if (length == std::string_view::npos) return parts;
    text.remove_prefix(length + separator.size());
  }
}

std::string replaced(std::string_view text, std::string_view old_part, std::string_view new_part) {
  return joined(split(text, old_part), new_part);
}

void append_and_keep_last(std::string& text, std::string_view more, std::size_t length) {
  text += more.substr(more.size() - std::min(more.size(), length));
  text.erase(0, text.size() - std::min(text.size(), length));
}

std::string with_plain_line_ends(std::string_view text) {
  return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

std::vector<std::string_view> filled_lines(std::string_view text, std::string_view padding) {
  std::vector<std::string_view> lines;
  for (const auto line : runs_in(text, [](char byte) { return byte != '\r' && byte != '\n'; })) {
    const std::size_t start = line.find_first_not_of(padding);
    if (start != std::string_view::npos) lines.push_back(line.substr(start));
  }
  return lines;
}

std::size_t lines_in(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

std::string lower_case(std::string_view ascii) {
  std::string lower(ascii);
  for (char& letter : lower)
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter;
  return lower;
}

bool is_in(std::string_view list, std::string_view word) {
  for (std::size_t at = 0; !word.empty() && (at = list.find(word, at + 1)) != std::string::npos;) {
    if (list[at - 1] == ' ' && byte_at(list, at + word.size()) == ' ') return true;
  }
  return false;
}

std::size_t leading_letters(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::find_if_not(text, is_ascii_letter) - text.begin());
}

std::string not_a_key(std::string_view character) {
  return quote(character) + " is not a key; a sequence is made of < > ^ v A";
}

std::size_t escape_length(std::string_view text) {
  if (!text.starts_with("\x1b[")) return 0;
  const std::size_t last = text.find_first_not_of("0123456789;?", 2);
  return last == std::string_view::npos ? 0 : last + 1;
}

std::string to_string(Move move) {
  return std::string{symbol(move.from)} + " to " + symbol(move.to);
}

std::size_t character_count(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation_byte));
}

}  // namespace keypad
