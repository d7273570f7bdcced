#include "keys/sequence_reader.hpp"

#include <array>

#include "core/text.hpp"
#include "input/code_reader.hpp"
#include "keypad/error.hpp"
#include "keys/key_bytes.hpp"

namespace keypad {
namespace {

/// For sequences with a space between keys or moves. Returns how much of `text` it used.
std::size_t append_spaced_keys(std::string_view text, std::string& keys) {
  static constexpr ByteSet keys_and_space("<>^vA ");
  std::array<char, 256> gathered;
  text = text.substr(0, gathered.size());
  std::size_t used = 0;
  std::size_t kept = 0;
  for (; used < text.size() && keys_and_space.contains(text[used]); ++used) {
    gathered[kept] = text[used];
    kept += text[used] == ' ' ? 0U : 1U;
  }
  keys.append(gathered.data(), kept);
  return used;
}

std::string read_label(Cursor& cursor) {
  const std::size_t digits = cursor.digits_ahead(limits::code_digits);
  if (!is_code_ahead(cursor, digits)) reject_token(cursor, digits);
  std::string label = take_code(cursor, digits).keys();
  cursor.skip_spaces();
  if (cursor.peek() != ':') {
    cursor.fail(0, "digits are not keys, and a label needs a colon, as in '029A: <A^A>^^AvvvA'",
                Error::Cause::codes_for_keys);
  }
  cursor.take(1);
  return label;
}

}  // namespace

SequenceReader::SequenceReader(Cursor& cursor) : cursor_(cursor) {
  cursor_.skip_byte_order_mark();
  cursor_.skip_blanks();
  if (cursor_.peek() == Cursor::end) {
    throw Error(escaped(cursor_.name()) + ": no keys found; a sequence is made of < > ^ v A");
  }
}

/// Passes blanks. False at a label or the end; anything else but a key is an error.
bool SequenceReader::at_key() {
  cursor_.skip_blanks();
  const int byte = cursor_.peek();
  if (is_directional_key(byte)) return true;
  if (byte == Cursor::end || is_digit(byte)) return false;
  const std::size_t bytes = cursor_.character().bytes;
  cursor_.fail(0, quote(cursor_.buffered().substr(0, bytes)) +
                      " is not a key; a sequence is made of < > ^ v A");
}

std::optional<std::string> SequenceReader::next_sequence() {
  if (at_key()) return "";
  if (cursor_.peek() == Cursor::end) return std::nullopt;
  std::string label = read_label(cursor_);
  if (!at_key()) cursor_.fail(0, "no keys follow the label " + quote(label + ':'));
  return label;
}

std::string_view SequenceReader::next_keys(std::size_t most) {
  keys_.clear();
  while (keys_.size() < most && at_key()) {
    const auto window = [&] { return cursor_.buffered().substr(0, most - keys_.size()); };
    keys_ += cursor_.take(leading_keys(window()));
    if (window().starts_with(' ')) cursor_.take(append_spaced_keys(window(), keys_));
  }
  return keys_;
}

}  // namespace keypad
