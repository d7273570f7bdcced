#include "keys/paste.hpp"

#include "input/code_reader.hpp"
#include "keypad/path.hpp"

namespace keypad {
namespace {

using Kind = Token::Kind;

constexpr std::size_t most_keys = 16UZ << 10;
constexpr std::size_t longest_term = 64;
constexpr std::size_t longest_move = 16;

constexpr ByteSet key_faces("<>^vVA");
constexpr ByteSet list_marks(" \t,;|'\"[]()");
constexpr ByteSet breaks = Cursor::white_space.with(",;'\"`[](){}|#");

bool is_term_byte(int byte) { return is_alphanumeric(byte) || byte == '_' || byte >= 0x80; }

/// Whether keys make up so much of a text that the rest must be slips.
bool looks_like_keys(std::string_view text) {
  const auto count = static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return key_faces.contains(byte); }));
  if (text.find_first_of("<>^") == std::string_view::npos)
    return text.size() >= 4 && 4 * count >= 3 * text.size();
  return 2 * count >= text.size() || count >= 6;
}

/// For a sequence with spaces between keys or moves; `text` starts with one. It leaves the last
/// whole run of keys, which decides how the sequence ends. Returns how much of `text` it used.
std::size_t append_spaced_keys(std::string_view text, std::string& into) {
  static constexpr ByteSet keys_and_space("<>^vA ");
  std::array<char, 256> gathered;
  text = text.substr(0, gathered.size());
  text = {text.begin(),
          std::ranges::find_if_not(text, [](char byte) { return keys_and_space.contains(byte); })};
  const std::size_t last_key = text.find_last_not_of(' ', text.rfind(' '));
  if (last_key == std::string_view::npos) return 0;
  text = text.substr(0, text.rfind(' ', last_key));
  std::size_t kept = 0;
  for (const char byte : text) {
    gathered[kept] = byte;
    kept += byte == ' ' ? 0U : 1U;
  }
  into.append(gathered.data(), kept);
  return text.size();
}

}  // namespace

std::size_t move_length(std::string_view text) {
  const char from = byte_at(text, 0);
  if ((!is_digit(from) && !is_directional_key(from)) || is_alphanumeric(byte_at(text, 1))) return 0;
  const auto past_quotes = [&](std::size_t at) {
    return std::min({text.find_first_not_of(" '\"", at), text.size(), longest_move});
  };
  const std::size_t start = past_quotes(1);
  for (const std::string_view link : {"to ", "->", "-->", "=>", "\u2192", ","}) {
    if (!text.substr(start).starts_with(link)) continue;
    const std::size_t at = past_quotes(start + link.size());
    const Move move{Key{from}, Key{byte_at(text, at)}};
    const auto next = static_cast<std::uint8_t>(byte_at(text, at + 1));
    const bool is_a_list = link == "," && (start == 1 || pad_with(move) != &numeric_pad);
    if (pad_with(move) != nullptr && move != Move{} && !is_a_list && !is_term_byte(next) &&
        !key_faces.contains(next))
      return at + 1;
  }
  return 0;
}

PasteScanner::PasteScanner(Cursor& cursor) : cursor_(cursor) {
  cursor_.skip_byte_order_mark();
  advance();
}

void PasteScanner::advance() {
  const bool went_on = std::exchange(token_.goes_on, false);
  token_.text.clear();
  token_.is_captioned = token_.is_doubtful = token_.has_colon = false;
  if (went_on) {
    while (take_more_keys()) continue;
    return;
  }

  skip_punctuation();
  if (std::exchange(token_.line, cursor_.line()) != cursor_.line()) {
    previous_on_line_ = Kind::end;
    line_has_keys_ = is_captioned_ = keys_are_open_ = false;
  }
  if (cursor_.peek() == Cursor::end) {
    token_.kind = Kind::end;
  } else if (take_move()) {
    token_.kind = Kind::move;
  } else if (is_digit(cursor_.peek())) {
    take_digits();
  } else if (!take_keys()) {
    take_term();
  }
  if (token_.kind != Kind::keys || token_.is_doubtful) {
    is_captioned_ = is_captioned_ || token_.kind != Kind::number || !line_has_keys_;
  }
  previous_on_line_ = token_.is_doubtful ? Kind::term : token_.kind;
}

/// The length of an arrow such as `<--`, `->` or `=>`, or of a prompt such as `>>>`; or 0.
std::size_t PasteScanner::arrow_ahead() {
  const int first = cursor_.peek();
  if (first != '<' && first != '>' && first != '-' && first != '=') return 0;
  std::size_t length = first == '<' ? 1 : 0;
  const std::size_t shaft = length;
  while (length < 16 && (cursor_.peek(length) == '-' || cursor_.peek(length) == '=')) ++length;
  if (length > shaft && first == '<') return key_faces.contains(cursor_.peek(length)) ? 0 : length;
  if (length > shaft) {
    const bool has_head = cursor_.peek(length) == '>' &&
                          (first == '-' ? cursor_.peek(length + 1) != '^'
                                        : !key_faces.contains(cursor_.peek(length + 1)));
    return has_head ? length + 1 : length;
  }
  if (first != '>' || cursor_.line() == token_.line) return 0;
  while (length < 3 && cursor_.peek(length) == '>') ++length;
  // Before keys that are spaced out one by one, it is a key.
  const bool is_prompt = cursor_.peek(length) == ' ' &&
                         !breaks.contains(cursor_.peek(length + 1)) &&
                         !breaks.contains(cursor_.peek(length + 2));
  return is_prompt ? length : 0;
}

void PasteScanner::skip_punctuation() {
  for (;;) {
    // `Robot #1` starts no comment.
    const bool is_numbering = token_.kind == Kind::term && cursor_.line() == token_.line;
    if (is_numbering) cursor_.skip_spaces();
    if (is_numbering && cursor_.peek() == '#' && is_digit(cursor_.peek(1))) cursor_.take(1);
    cursor_.skip_blanks();

    const int byte = cursor_.peek();
    if (const std::size_t arrow = arrow_ahead()) {
      cursor_.take(arrow);
    } else if (byte == Cursor::end || is_term_byte(byte) || key_faces.contains(byte)) {
      return;
    } else if (byte == 0) {
      cursor_.character();  // fails, and says what the file may be
    } else {
      if (cursor_.head(17).starts_with("&lt;"))
        cursor_.fail(0, "'&lt;' is HTML for '<'; copy the keys from the page as it is shown");
      cursor_.take(byte == '\x1b' ? std::max(1UZ, escape_length(cursor_.buffered())) : 1);
    }
  }
}

/// Whether a run of keys may end before the byte that lies `ahead`.
bool PasteScanner::ends_keys(std::size_t ahead) {
  const int byte = cursor_.peek(ahead);
  if (breaks.contains(byte) || byte == Cursor::end || byte == '\x1b' || cursor_.space_at(ahead) > 0)
    return true;
  const bool is_arrow = byte == '-' && cursor_.peek(ahead + 1) == '>';
  return !is_term_byte(byte) && byte != 0 &&
         !key_faces.contains(cursor_.peek(ahead + (is_arrow ? 2 : 1)));
}

/// Up to the longest term: a longer run of keys is surely none.
std::size_t PasteScanner::keys_ahead() {
  std::size_t length = leading_keys(cursor_.buffered().substr(0, longest_term));
  while (length < longest_term && key_faces.contains(cursor_.peek(length))) ++length;
  return length;
}

bool PasteScanner::take_keys() {
  if (!key_faces.contains(cursor_.peek())) return false;
  const std::size_t length = keys_ahead();
  if (length < longest_term && !ends_keys(length)) {
    refuse_if_keys(length);
    return false;
  }

  token_.kind = Kind::keys;
  while (take_more_keys()) continue;
  const std::string& text = token_.text;
  const int next = cursor_.peek();
  const bool is_a_caption =
      previous_on_line_ != Kind::move &&
      ((text.size() <= Route::most_keys && next == ':') || (text.size() < 3 && next == '='));
  const bool is_in_prose =
      is_term_byte(next) || (previous_on_line_ != Kind::end && previous_on_line_ != Kind::code);
  const bool is_a_word = text.size() == 1 || (text.size() <= 3 && !text.contains('A'));
  token_.is_doubtful = is_a_caption || (is_in_prose && is_a_word);
  if (token_.is_doubtful) return true;
  token_.is_captioned = std::exchange(is_captioned_, false);
  line_has_keys_ = true;
  return true;
}

/// Takes a run of keys, and what joins it to the next. Returns whether that is there.
bool PasteScanner::take_more_keys() {
  std::string& text = token_.text;
  const std::size_t start = text.size();
  while (key_faces.contains(cursor_.peek())) {
    if (text.size() >= most_keys) return !(token_.goes_on = true);
    if (cursor_.peek() == 'V') text += (cursor_.take(1), 'v');
    text += cursor_.take(leading_keys(cursor_.buffered().substr(0, most_keys)));
  }
  if (!ends_keys(0)) refuse_at(0);
  keys_are_open_ = !text.ends_with('A');
  if (cursor_.peek() == ' ') cursor_.take(append_spaced_keys(cursor_.buffered(), text));

  // Commas join single keys and routes. Longer items may be whole sequences, which is for the
  // reader to say.
  const bool is_item = text.size() - start <= Route::most_keys;
  for (cursor_.skip_spaces(); is_item && list_marks.contains(cursor_.peek()); cursor_.skip_spaces())
    cursor_.take(1);
  if (!key_faces.contains(cursor_.peek()) || arrow_ahead() > 0) return false;
  const std::size_t length = keys_ahead();
  return length == longest_term || ends_keys(length);
}

/// Fails at `stray` if the text ahead is a sequence with a slip in it.
void PasteScanner::refuse_if_keys(std::size_t stray) {
  const auto ends_text = [&](std::size_t at) {
    const int byte = cursor_.peek(at);
    const bool ends_caption =
        (byte == ':' || byte == '=' || (byte == '-' && cursor_.peek(at + 1) == '>')) &&
        (at != stray || at < 2);
    return byte == Cursor::end || breaks.contains(byte) || byte == '\x1b' || ends_caption;
  };
  std::size_t length = 0;
  while (length < 4 * longest_term && !ends_text(length)) ++length;

  // A term cannot stand between keys either, if it is a lone character or cuts a route short.
  std::size_t next = length;
  while (next < length + 8 && list_marks.contains(cursor_.peek(next))) ++next;
  const bool parts_keys =
      previous_on_line_ == Kind::keys && (length == 1 || keys_are_open_) &&
      key_faces.contains(cursor_.peek(next)) &&
      !is_ascii_letter(key_faces.contains(cursor_.peek(next + 1)) ? ' ' : cursor_.peek(next + 1));
  if (parts_keys || (length > stray && looks_like_keys(cursor_.head(length)))) refuse_at(stray);
}

void PasteScanner::refuse_at(std::size_t stray) {
  const std::size_t bytes = cursor_.character(stray).bytes;
  cursor_.fail(stray, not_a_key(cursor_.buffered().substr(stray, bytes)));
}

/// Only before any keys on its line.
bool PasteScanner::take_move() {
  if (line_has_keys_ || key_faces.contains(cursor_.peek(1))) return false;
  const std::size_t length = move_length(cursor_.head(longest_move + 1));
  if (length == 0 ||
      (is_digit(cursor_.peek()) && previous_on_line_ == Kind::term && names_a_layer_))
    return false;
  token_.text = {cursor_.buffered()[0], cursor_.buffered()[length - 1]};
  for (std::size_t i = 0; i < length; ++i) cursor_.take_wide();
  return true;
}

void PasteScanner::take_digits() {
  const std::size_t digits = cursor_.digits_ahead(limits::code_digits);
  if (digits > limits::code_digits) reject_token(cursor_, digits);
  const int after = cursor_.peek(digits + 1);
  if (is_code_ahead(cursor_, digits) &&
      (!is_term_byte(after) || key_faces.contains(after) || after >= 0x80)) {
    token_.kind = Kind::code;
    token_.text.append(cursor_.take(digits + 1), 0, digits) += 'A';
    cursor_.skip_spaces();
    token_.has_colon = cursor_.peek() == ':';
    return;
  }

  token_.kind = Kind::number;
  cursor_.take(digits);
}

void PasteScanner::take_term() {
  if (!key_faces.contains(cursor_.peek())) refuse_if_keys(0);
  token_.kind = Kind::term;
  do {
    const bool is_wide = cursor_.peek() >= 0x80;
    const std::string_view taken = is_wide ? cursor_.take_wide() : cursor_.take(1);
    if (token_.text.size() < longest_term) token_.text += taken;
  } while ((is_term_byte(cursor_.peek()) && cursor_.space_at(0) == 0) ||
           (key_faces.contains(cursor_.peek()) && token_.text.size() < longest_term));
  names_a_layer_ = is_in(" robot pad keypad depth level layer ", lower_case(token_.text));
}

}  // namespace keypad
