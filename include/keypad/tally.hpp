// Any number of codes, reduced to one weight for each door move.
//
// `029A` is worth 29 × (A→0 + 0→2 + 2→9 + 9→A), so it adds 29 to the weights of those four moves.
// A total is then the sum of weight × cost over the 121 moves, whatever the robot count.
#pragma once

#include "keypad/code.hpp"

namespace keypad {

class Tally {
 public:
  void add(Code code) {
    if (code.digits().size() > Code::word_digits) return add_repeated(code, 1);
    ++code_count_;
    const Word value = code.word_value();
    code.for_each_move([&](Move move) { add_weight(move, value); });
  }

  /// Adds `times` copies of a code.
  void add_repeated(Code code, Word times);

  Tally& operator+=(const Tally& other);

  /// With its long weights reduced, which leaves totals the same modulo `modulus`.
  Tally modulo(const Integer& modulus) const;

  Word code_count() const { return code_count_; }
  Integer weight(Move move) const;

  /// The sum of weight × `cost(move)` over the moves that the codes make.
  Integer weighted_sum(auto cost) const {
    Integer sum;
    for (const Move move : numeric_pad.moves()) {
      if (const Integer amount = weight(move); amount != 0) sum += amount * cost(move);
    }
    return sum;
  }

  /// Whether no weight has outgrown a machine word.
  bool fits_words() const { return excess_.empty(); }

  /// If so, visits the `Pad::index_of` and the weight of every move that has one.
  void for_each_word_weight(auto visit) const {
    for (std::uint32_t i = 0; i < weighted_count_; ++i)
      visit(weighted_[i], words_.values[weighted_[i]]);
  }

 private:
  Integer& excess(Move move);
  void carry(Move move);

  void add_weight(Move move, Word amount) {
    Word& word = words_[move];
    if (word == 0 && amount != 0)
      weighted_[weighted_count_++] = static_cast<char8_t>(numeric_pad.index_of(move));
    word += amount;
    if (word < amount) [[unlikely]]
      carry(move);
  }

  // A weight is its word plus its excess. Most inputs never need the second part.
  NumericTable<Word> words_;
  std::vector<Integer> excess_;
  Word code_count_ = 0;

  // The moves whose words are not 0, so that weighing a few codes takes a few steps.
  std::array<char8_t, numeric_pad.move_count()> weighted_{};
  std::uint32_t weighted_count_ = 0;
};

}  // namespace keypad
