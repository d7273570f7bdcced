#include "cli/display/terminal.hpp"

#include <charconv>

namespace keypad::cli {

os::Screen screen() {
  if (const std::optional<os::Screen> size = os::screen_size()) return *size;
  const std::string wish = os::environment("COLUMNS");
  std::size_t columns = 0;
  std::from_chars(wish.data(), wish.data() + wish.size(), columns);
  return columns > 0 ? os::Screen{.columns = columns} : os::Screen{};
}

std::string wrapped(std::string_view lead, std::string_view text, std::size_t width) {
  std::string lines(lead);
  std::size_t column = lead.size();
  for (const std::string_view token : split(text, " ")) {
    if (column > lead.size()) {
      const bool fits = column + 1 + token.size() <= width;
      lines += fits ? " " : '\n' + std::string(lead.size(), ' ');
      column = fits ? column + 1 : lead.size();
    }
    lines += token;
    column += token.size();
  }
  return lines + '\n';
}

std::string paragraph(std::string_view text, std::string_view lead) {
  // Off a terminal a sentence stays on one line, where a search can find it.
  static const std::size_t width =
      os::is_terminal(os::Descriptor::output) ? std::min(screen().columns, 100UZ) : ~0UZ;
  if (lead.size() + text.size() <= width) return std::string(lead).append(text) += '\n';
  return wrapped(lead, text, width);
}

std::string painted(Ink ink, std::string_view text) {
  static const bool colour =
      os::takes_escapes(os::Descriptor::output) && os::environment("NO_COLOR").empty();
  if (!colour) return std::string(text);
  return formatted("\x1b[{}m{}\x1b[0m", std::to_underlying(ink), text);
}

}  // namespace keypad::cli
