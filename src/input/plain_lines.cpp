// Plain lines have a fixed length, so each byte of a block has its own range to lie in:
//
//   bytes    0 2 9 A \n 9 8 0 A \n ...
//   lowest   0 0 0 A \n 0 0 0 A \n
//   spread   9 9 9 0 0  9 9 9 0 0       valid if (byte - lowest) <= spread, unsigned
//
// The compiler turns that test into vector code. A line is then counted with one multiplication.
#include "input/plain_lines.hpp"

#include <algorithm>
#include <array>

namespace keypad {
namespace {

constexpr std::size_t slots = 1 << 12;

/// The multiplication packs the three digits' low nibbles into the top 12 bits. The bytes' other
/// bits are the same for every code, so they only shift all slots alike.
std::size_t slot_of(const char* code) {
  return (load_bytes<std::uint32_t>(code) * 0x1001'0010U) >> 20;
}

template <std::size_t line_bytes>
struct Layout {
  static constexpr std::size_t block_bytes = line_bytes * PlainLines::block_lines;
  std::array<std::uint8_t, block_bytes> lowest{};
  std::array<std::uint8_t, block_bytes> spread{};

  explicit constexpr Layout(std::string_view lowest_line) {
    for (std::size_t i = 0; i < block_bytes; ++i) {
      lowest[i] = static_cast<std::uint8_t>(lowest_line[i % line_bytes]);
      spread[i] = lowest[i] == '0' ? 9 : 0;
    }
  }

  bool starts(std::string_view text) const {
    if (text.size() < block_bytes) return false;
    std::uint8_t excess = 0;
    for (std::size_t i = 0; i < block_bytes; ++i) {
      const auto above = static_cast<std::uint8_t>(static_cast<std::uint8_t>(text[i]) - lowest[i]);
      excess |= static_cast<std::uint8_t>(std::max(above, spread[i]) ^ spread[i]);
    }
    return excess == 0;
  }
};

constexpr Layout<5> unix_lines("000A\n");
constexpr Layout<6> windows_lines("000A\r\n");

template <std::size_t line_bytes>
void count_blocks(const Layout<line_bytes>& layout, Cursor& cursor, std::vector<Word>& counts) {
  std::string_view text = cursor.buffered();
  if (!layout.starts(text)) return;
  counts.resize(slots);
  Word* const count = counts.data();
  do {
#pragma GCC unroll 32
    for (std::size_t line = 0; line < PlainLines::block_lines; ++line) {
      ++count[slot_of(text.data() + line * line_bytes)];
    }
    text.remove_prefix(layout.block_bytes);
  } while (layout.starts(text));
  const std::size_t taken = cursor.buffered().size() - text.size();
  cursor.skip_lines(taken, taken / line_bytes);
}

}  // namespace

void PlainLines::take_from(Cursor& cursor) {
  count_blocks(unix_lines, cursor, counts_);
  count_blocks(windows_lines, cursor, counts_);
}

void PlainLines::add_to(Tally& tally) const {
  if (counts_.empty()) return;
  for (Word value = 0; value < Code::puzzle_codes; ++value) {
    const Code code = Code::of_puzzle(value);
    tally.add_repeated(code, counts_[slot_of(code.keys().data())]);
  }
}

}  // namespace keypad
