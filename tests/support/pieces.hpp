// Ways of reading one text that must all agree.
#pragma once

#include <algorithm>
#include <string>

#include "input/code_reader.hpp"
#include "keypad/error.hpp"
#include "keypad/read.hpp"

namespace support {

/// Delivers a text a few bytes at a time, as a slow pipe does.
class Pieces : public keypad::Source {
 public:
  Pieces(std::string_view text, std::size_t piece_bytes) : text_(text), piece_bytes_(piece_bytes) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = text_.copy(buffer.data(), std::min(buffer.size(), piece_bytes_));
    text_.remove_prefix(count);
    return count;
  }
  std::string_view name() const override { return "<text>"; }

 private:
  std::string_view text_;
  std::size_t piece_bytes_;
};

/// What `read` returns, or else its error.
std::string outcome_of(auto read) try { return read(); } catch (const keypad::Error& error) {
  return error.what();
}

inline std::string weights_of(const keypad::Tally& tally) {
  std::string text = std::to_string(tally.code_count()) + " codes:";
  for (const keypad::Move move : keypad::numeric_pad.moves())
    text += ' ' + tally.weight(move).get_str();
  return text;
}

/// By the grammar alone, with no fast path.
inline std::string read_plainly(std::string_view text) {
  return outcome_of([&] {
    keypad::Tally tally;
    keypad::Cursor cursor(text);
    keypad::skip_to_first_code(cursor);
    while (keypad::skip_separators(cursor)) {
      const keypad::Code code = keypad::read_code(cursor);
      tally.add(code);
    }
    return weights_of(tally);
  });
}

inline std::string read_in_pieces(std::string_view text, std::size_t piece_bytes) {
  Pieces pieces(text, piece_bytes);
  return outcome_of([&] { return weights_of(keypad::read_tally(pieces)); });
}

}  // namespace support
