// Classifying bytes without branches, which mixed input would make unpredictable.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace keypad {

class ByteSet {
 public:
  explicit constexpr ByteSet(std::string_view members) { *this = with(members); }

  constexpr ByteSet with(std::string_view members) const {
    ByteSet larger = *this;
    for (const char member : members) larger.members_[static_cast<std::uint8_t>(member)] = true;
    return larger;
  }

  /// -1, which stands for the end of the input, is taken as 0xFF, which text never holds.
  constexpr bool contains(int byte) const { return members_[static_cast<std::uint8_t>(byte)]; }

 private:
  std::array<bool, 256> members_{};
};

constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_ascii_letter(int byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
constexpr bool is_alphanumeric(int byte) { return is_digit(byte) || is_ascii_letter(byte); }
constexpr bool ends_code(int byte) { return byte == 'A' || byte == 'a'; }

static_assert(std::endian::native == std::endian::little, "keypad needs a little-endian platform");

/// The first byte is the lowest.
template <class Unsigned>
Unsigned load_bytes(const char* bytes) {
  Unsigned word{};
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// Sixteen bytes, for the baseline vector instructions of any processor.
using Bytes = std::uint8_t __attribute__((vector_size(16)));

/// How many of the bytes compared at the start of a comparison of `Bytes` came out true.
inline std::size_t leading_set(auto comparison) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(comparison);
  if ((halves[0] & halves[1]) == ~std::uint64_t{0}) return sizeof(Bytes);
  const auto first = static_cast<std::size_t>(std::countr_one(halves[0])) / 8;
  return first + first / 8 * static_cast<std::size_t>(std::countr_one(halves[1])) / 8;
}

/// How many digits `text` starts with.
constexpr std::size_t leading_digits(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() && is_digit(text[length])) ++length;
  return length;
}

}  // namespace keypad
