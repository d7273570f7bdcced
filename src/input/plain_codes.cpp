// The fast path: it counts runs of three-digit codes that all have the same thing between them, be
// that a line end, a comma or `", "`, and leaves all else to the reader. Such codes come at a fixed
// period, so each byte of a block has its own range to lie in:
//
//   bytes    0 2 9 A \n 9 8 0 A \n ...
//   lowest   0 0 0 A \n 0 0 0 A \n
//   spread   9 9 9 0 0  9 9 9 0 0       valid if (byte - lowest) <= spread, unsigned
//
// That is tested sixteen bytes at a time. A code is then counted with one multiplication.
#include "input/code_reader.hpp"

namespace keypad {
namespace {

/// Codes are taken in whole blocks, so one odd code sends at most this many to the reader.
constexpr std::size_t block_codes = 32;
constexpr std::size_t longest_period = 12;
constexpr std::size_t slots = 1 << 12;
constexpr std::size_t code_width = Code::puzzle_digits;

/// The multiplication packs the three digits' low nibbles into the top 12 bits. The bytes' other
/// bits are the same for every code, so they only shift all slots alike.
std::size_t slot_of(const char* code) {
  return (load_bytes<std::uint32_t>(code) * 0x1001'0010U) >> 20;
}

class PlainCodes {
 public:
  /// Passes and counts the plain blocks that are buffered at the cursor, which is at a code.
  void take_from(Cursor& cursor) {
    if (learn_layout(cursor.buffered())) take_blocks<code_width + 2>(cursor);
  }

  void add_to(Tally& tally) const {
    if (counts_.empty()) return;
    for (const Code code : all_puzzle_codes())
      tally.add_repeated(code, counts_[slot_of(code.keys().data())]);
  }

 private:
  /// From the first code, if a few more follow it in the same way.
  bool learn_layout(std::string_view text) {
    if (text.size() < 4 * longest_period || !ends_code(text[code_width])) return false;
    std::size_t period = code_width + 1;
    while (period < longest_period && separators.contains(text[period])) ++period;
    const std::string_view ending = text.substr(code_width, period - code_width);
    if (ending == ending_) return true;
    const auto repeats = [&](std::size_t times) {
      return text.substr(times * period + code_width).starts_with(ending);
    };
    if (ending.size() < 2 || !repeats(1) || !repeats(2) || !repeats(3)) return false;

    ending_ = ending;
    for (std::size_t start = 0; start < period * block_codes; start += period) {
      std::ranges::copy(ending, std::fill_n(&lowest_[start], code_width, '0'));
      std::fill_n(std::fill_n(&spread_[start], code_width, '\x09'), ending.size(), '\0');
    }
    return true;
  }

  template <std::size_t period>
  bool starts_with_block(std::string_view text) const {
    constexpr std::size_t bytes = period * block_codes;
    // A digit must follow, or the block might end between a CR and its LF.
    if (text.size() <= bytes || !is_digit(text[bytes])) return false;
    auto fits = Bytes{} == Bytes{};
    for (std::size_t i = 0; i < bytes; i += 2 * sizeof(Bytes)) {
      for (const std::size_t at : {i, i + sizeof(Bytes)}) {
        fits &= load_bytes<Bytes>(&text[at]) - load_bytes<Bytes>(&lowest_[at]) <=
                load_bytes<Bytes>(&spread_[at]);
      }
    }
    return leading_set(fits) == sizeof(Bytes);
  }

  /// Finds the copy of the loop that was compiled for the layout's period.
  template <std::size_t period>
  void take_blocks(Cursor& cursor) {
    if constexpr (period < longest_period) {
      if (period != code_width + ending_.size()) return take_blocks<period + 1>(cursor);
    }
    std::string_view text = cursor.buffered();
    if (!starts_with_block<period>(text)) return;
    counts_.resize(slots);
    Word* const count = counts_.data();
    do {
#pragma GCC unroll 32
      for (std::size_t i = 0; i < block_codes; ++i) ++count[slot_of(text.data() + i * period)];
      text.remove_prefix(period * block_codes);
    } while (starts_with_block<period>(text));
    cursor.skip_repeats(period, (cursor.buffered().size() - text.size()) / period);
  }

  std::string ending_;  // from a code's `A` up to the next code
  alignas(Bytes) std::array<char, longest_period * block_codes> lowest_;
  alignas(Bytes) std::array<char, longest_period * block_codes> spread_;
  std::vector<Word> counts_;  // empty until the first plain block, so small inputs pay nothing
};

}  // namespace

Tally tally_the_rest(Cursor& cursor) {
  Tally tally;
  PlainCodes plain;
  // Trying the fast path only once in a block's worth of codes keeps its failures cheap.
  for (std::size_t turn = 1; skip_separators(cursor); ++turn) {
    if (turn % block_codes == 0) {
      plain.take_from(cursor);
    } else {
      tally.add(read_code(cursor));
    }
  }
  plain.add_to(tally);
  return tally;
}

}  // namespace keypad
