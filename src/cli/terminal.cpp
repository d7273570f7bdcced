#include "terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "keypad/text.hpp"

namespace keypad::cli {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

Screen screen() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    return {size.ws_col, size.ws_row};
  }
  const std::string_view wish = environment("COLUMNS");
  std::size_t columns = 0;
  std::from_chars(wish.data(), wish.data() + wish.size(), columns);
  return columns > 0 ? Screen{.columns = columns} : Screen{};
}

std::string wrapped(std::string_view lead, std::string_view text, std::size_t width) {
  std::string lines(lead);
  std::size_t column = lead.size();
  for (const std::string_view word : split(text, " ")) {
    if (column > lead.size()) {
      const bool fits = column + 1 + word.size() <= width;
      lines += fits ? " " : '\n' + std::string(lead.size(), ' ');
      column = fits ? column + 1 : lead.size();
    }
    lines += word;
    column += word.size();
  }
  return lines + '\n';
}

std::string paragraph(std::string_view text, std::string_view lead) {
  // Off a terminal a sentence stays on one line, where a search can find it.
  static const std::size_t width =
      ::isatty(STDOUT_FILENO) != 0 ? std::min<std::size_t>(screen().columns, 100) : ~std::size_t{0};
  return wrapped(lead, text, width);
}

std::string painted(Ink ink, std::string_view text) {
  static const bool colour = ::isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() &&
                             environment("TERM") != "dumb";
  if (!colour) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text);
}

}  // namespace keypad::cli
