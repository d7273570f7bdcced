#include "cli/check/files.hpp"

#include "cli/input.hpp"

namespace keypad::cli {
namespace {

/// The innermost day that a text names, or 0 for day 21 of another year.
std::optional<int> day_in(const std::string& text) {
  std::optional<int> day;
  bool is_certain = false;
  bool is_another_year = false;
  std::string_view term;  // the one before a number in the same name
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t digits = leading_digits(rest);
    const std::size_t letters = leading_letters(rest);
    const int number =
        digits > 0 && digits <= 4 ? std::stoi(std::string(rest.substr(0, digits))) : 0;
    if (number >= 2015 && number < 2100) {
      is_another_year = number != 2024;
      term = "";
    } else if (number >= 1 && number <= 25 && digits <= 2) {
      // `input2.txt` or `2.txt` in day21/ is a second input, not a second day.
      const bool follows_day = is_in(" day d puzzle problem tag dec december ", term);
      if (follows_day || (!is_certain && day != 21 && (term.empty() || term == "input")))
        day = number;
      is_certain = is_certain || follows_day;
    }
    if (letters > 0 || rest[0] == '/') term = rest.substr(0, letters);
    rest.remove_prefix(std::max<std::size_t>({digits, letters, 1}));
  }
  return day == 21 && is_another_year ? 0 : day;
}

}  // namespace

bool names_another_day(const std::filesystem::path& path) {
  // The folder's day outranks a file's number: `puzzle2.txt` in day21/ is a second input.
  const auto day_of = [](const std::filesystem::path& part) {
    return day_in(lower_case(part.generic_string()));
  };
  return day_of(path.parent_path()) != 21 && day_of(path).value_or(21) != 21;
}

bool holds_codes(const std::filesystem::path& path) {
  std::array<char, 4096> head{};
  std::string text(head.data(), File(path.string()).read(head));
  std::erase(text, '\0');  // UTF-16 is damage too
  for (const std::string_view line : filled_lines(text, " \t\"'[\xEF\xBB\xBF\xFF\xFE")) {
    // Other days have tokens such as `2345A 765`.
    if (leading_digits(line) == Code::puzzle_digits && ends_code(byte_at(line, 3)) &&
        !is_alphanumeric(byte_at(line, 4)))
      return true;
  }
  return text.size() < head.size() && looks_like_codes(text);
}

}  // namespace keypad::cli
