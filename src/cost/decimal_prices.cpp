#include "cost/decimal_prices.hpp"

#include "core/bytes.hpp"

namespace keypad {
namespace {

constexpr unsigned radix = 100'000'000;
constexpr std::size_t most_groups = (DecimalPrices::most_digits + 12) / 8;
constexpr std::size_t door_moves = numeric_pad.move_count();

// Twenty moves' groups add up without a carry.
static_assert(Word{radix} * (Code::word_digits + 1) < Word{1} << 32);

constexpr auto four_digits = [] {
  std::array<std::uint32_t, 10'000> texts{};
  for (std::uint32_t i = 0; i < texts.size(); ++i)
    texts[i] = 0x3030'3030 + i / 1000 + (i / 100 % 10 << 8) + (i / 10 % 10 << 16) + (i % 10 << 24);
  return texts;
}();

/// Writes a number out from its lowest group up, carrying as it goes.
class Writer {
 public:
  explicit Writer(std::span<char> text)
      : end_(text.data() + text.size()), next_(end_), top_(end_ - 8) {}

  /// Returns the group that it wrote.
  Word write(Word sum) {
    sum += carry_;
    carry_ = sum / radix;
    const auto group = static_cast<std::uint32_t>(sum - carry_ * radix);
    const Word digits = four_digits[group / 10'000] | Word{four_digits[group % 10'000]} << 32;
    std::memcpy(next_ -= 8, &digits, sizeof digits);
    // Arithmetic in place of a branch, which numbers of mixed lengths would make unpredictable.
    top_ -= (top_ - next_) & -static_cast<std::ptrdiff_t>(group != 0);
    return group;
  }

  /// Without leading zeros.
  std::string_view text() const {
    assert(carry_ == 0);
    return {
        top_ +
            std::countr_zero((load_bytes<Word>(top_) ^ 0x3030'3030'3030'3030) | Word{1} << 63) / 8,
        end_};
  }

 private:
  char* end_;
  char* next_;
  char* top_;  // the highest group that is not 0
  Word carry_ = 0;
};

}  // namespace

DecimalPrices::DecimalPrices(const Prices& prices) {
  Integer dearest;
  for (const Move move : numeric_pad.moves()) dearest = std::max(dearest, prices.door_cost(move));
  groups_ = (rough_digits(dearest * to_integer(Code::word_digits + 1)) + 7) / 8;
  assert(groups_ <= most_groups);

  costs_.resize((groups_ + 3) / 4 * door_moves);
  for (const Move move : numeric_pad.moves()) {
    Integer cost = prices.door_cost(move);
    for (std::size_t i = 0; cost != 0; ++i) {
      costs_[i / 4 * door_moves + numeric_pad.index_of(move)][i % 4] =
          static_cast<std::uint32_t>(mpz_tdiv_q_ui(cost.get_mpz_t(), cost.get_mpz_t(), radix));
    }
  }
}

void DecimalPrices::work_out(Code code, Figures& figures) const {
  std::array<std::uint32_t, most_groups> sums;
  Word value = 0;
  for (std::size_t first = 0; first < groups_; first += 4) {
    const Chunk* const costs = &costs_[first / 4 * door_moves];
    Chunk sum{};
    value = 0;
    code.for_each_move([&](Move move) {
      const Chunk& cost = costs[numeric_pad.index_of(move)];
      for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += cost[i];
      if (move.to != Key::activate) value = 10 * value + static_cast<Word>(symbol(move.to) - '0');
    });
    std::ranges::copy(sum, &sums[first]);
  }

  const std::array<Word, 3> factor{value % radix, value / radix % radix, value / radix / radix};
  Writer presses(figures.room[0]);
  Writer complexity(figures.room[1]);
  std::array<Word, 2> coming{};  // what the groups so far add to the next two of the product
  for (std::size_t i = 0; i < groups_; ++i) {
    const Word group = presses.write(sums[i]);
    complexity.write(coming[0] + group * factor[0]);
    coming = {coming[1] + group * factor[1], group * factor[2]};
  }
  complexity.write(coming[0]);
  complexity.write(coming[1]);
  if (factor[2] != 0) complexity.write(0);
  figures.presses = presses.text();
  figures.complexity = complexity.text();
}

}  // namespace keypad
