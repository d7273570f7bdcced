#include "input/cursor.hpp"

#include <locale>

namespace keypad {
namespace {

constexpr std::size_t read_bytes = 64UZ << 10;
constexpr std::size_t excerpt_characters = 30;  // on each side of the caret
constexpr std::size_t history_bytes = 4 * excerpt_characters + 8;

constexpr std::string_view not_text =
    "this is not UTF-8 text; the file may be saved as UTF-16 or another encoding (save it as "
    "UTF-8), or be encrypted (unlock it first) or compressed";

bool ends_line(int byte) { return byte == '\n' || byte == '\r' || byte == Cursor::end; }

}  // namespace

bool Cursor::fill(std::size_t wanted) {
  while (source_ != nullptr && buffered().size() < wanted) {
    make_room();
    const auto used = static_cast<std::size_t>(last_ - first_);
    const std::size_t count = source_->read({buffer_.get() + used, read_bytes});
    last_ += count;
    if (count == 0) source_ = nullptr;
  }
  return buffered().size() >= wanted;
}

void Cursor::make_room() {
  if (capacity_ - static_cast<std::size_t>(last_ - first_) >= read_bytes) return;

  const auto passed = static_cast<std::size_t>(next_ - first_);
  const std::size_t history = std::min(passed, history_bytes);
  const std::size_t kept = history + buffered().size();
  const char* const from = next_ - history;

  // Room in proportion to what is kept makes the copying linear in the length of a token.
  decltype(buffer_) outgrown;
  if (const std::size_t needed = kept + kept / 2 + read_bytes; needed > capacity_) {
    capacity_ = needed + kept / 2 + 2 * history_bytes;
    outgrown = std::move(buffer_);
    buffer_.reset(new char[capacity_]);
  }
  if (kept > 0) std::memmove(buffer_.get(), from, kept);
  discarded_ += passed - history;
  first_ = buffer_.get();
  next_ = first_ + history;
  last_ = first_ + kept;
}

std::optional<Cursor::Character> Cursor::decode(std::size_t ahead) {
  const int lead = peek(ahead);
  if (lead <= 0) return std::nullopt;
  if (lead < 0x80) return Character{static_cast<char32_t>(lead), 1};

  std::array<char8_t, 4> bytes{};
  for (std::size_t i = 0; i < bytes.size() && peek(ahead + i) >= 0x80; ++i) {
    bytes[i] = static_cast<char8_t>(peek(ahead + i));
  }
  static const auto& utf8 =
      std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  std::mbstate_t state{};
  const char8_t* read = nullptr;
  char32_t code_point = 0;
  char32_t* written = nullptr;
  utf8.in(state, bytes.data(), bytes.data() + bytes.size(), read, &code_point, &code_point + 1,
          written);
  if (written == &code_point) return std::nullopt;
  return Character{code_point, static_cast<std::size_t>(read - bytes.data())};
}

Cursor::Character Cursor::character(std::size_t ahead) {
  const std::optional<Character> found = decode(ahead);
  if (!found) fail(ahead, not_text);
  return *found;
}

void Cursor::skip_rest_of_line() {
  while (!ends_line(peek())) ++next_;
  has_ended_in_comment_ = peek() == end;
}

void Cursor::skip_repeats(std::size_t period, std::size_t times) {
  assert(times > 0 && period * times <= buffered().size());
  const std::string_view stretch = buffered().substr(0, period);
  next_ += period * times;
  for (std::size_t i = 0; i < period; ++i) {
    if (!ends_line(stretch[i]) || stretch.substr(i).starts_with("\r\n")) continue;
    line_ += times;
    line_start_ = offset() - (period - i - 1);
  }
}

void Cursor::fail(std::size_t ahead, std::string_view problem, Error::Cause cause) {
  std::size_t stop = ahead;
  bool in_comment = false;
  for (std::size_t shown = 0; shown < excerpt_characters && !ends_line(peek(stop)); ++shown) {
    const std::optional<Character> found = decode(stop);
    in_comment = in_comment || peek(stop) == '#';
    if (!found && !in_comment) problem = not_text;
    stop += found ? found->bytes : 1;
  }
  const bool line_goes_on = !ends_line(peek(stop));

  const std::uint64_t before = offset() - line_start_ + character_count({next_, ahead});
  const char* const caret = next_ + ahead;
  const char* start = caret;
  for (std::uint64_t shown = 0; shown < std::min<std::uint64_t>(before, excerpt_characters);) {
    if (start == first_) break;  // a comment's bytes are counted, not its characters
    if (!is_continuation_byte(*--start)) ++shown;
  }

  const std::string excerpt =
      excerpt_with_caret((before > excerpt_characters ? "..." : "") + std::string(start, caret),
                         std::string(caret, next_ + stop) + (line_goes_on ? "..." : ""));
  throw Error(formatted("{}:{}:{}: {}\n{}", escaped(name_), line_, before + 1, problem, excerpt),
              cause);
}

}  // namespace keypad
