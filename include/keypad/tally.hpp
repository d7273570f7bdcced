// Any number of codes, reduced to one weight for each door move.
//
// `029A` is worth 29 × (A→0 + 0→2 + 2→9 + 9→A), so it adds 29 to the weights of those four moves.
// A total is then the sum of weight × cost over the 121 moves, whatever the robot count.
#pragma once

#include <array>
#include <bit>
#include <vector>

#include "keypad/code.hpp"
#include "keypad/geometry.hpp"
#include "keypad/integer.hpp"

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

  Word code_count() const { return code_count_; }
  Integer weight(Move move) const;

  /// The sum of weight × `cost(move)` over the moves that the codes make.
  Integer weighted_sum(auto cost) const {
    Integer sum;
    numeric_pad.for_each_move([&](Move move) {
      if (const Integer amount = weight(move); amount != 0) sum += amount * cost(move);
    });
    return sum;
  }

  /// Whether no weight has outgrown a machine word.
  bool fits_words() const { return excess_.empty(); }

  /// If so, visits the `Pad::index_of` and the weight of every move that the codes make.
  void for_each_word_weight(auto visit) const {
    if (code_count_ > few_codes) {
      for (std::size_t index = 0; index < words_.values.size(); ++index)
        visit(index, words_.values[index]);
      return;
    }
    for (std::size_t half = 0; half < made_.size(); ++half) {
      for (Word rest = made_[half]; rest != 0; rest &= rest - 1) {
        const std::size_t index = 64 * half + static_cast<std::size_t>(std::countr_zero(rest));
        visit(index, words_.values[index]);
      }
    }
  }

 private:
  Integer& excess(Move move);
  void carry(Move move);

  void add_weight(Move move, Word amount) {
    const std::size_t index = numeric_pad.index_of(move);
    if (code_count_ <= few_codes) made_[index / 64] |= Word{1} << index % 64;
    if ((words_[move] += amount) < amount) [[unlikely]] {
      carry(move);
    }
  }

  // A weight is its word plus its excess. Most inputs never need the second part.
  NumericTable<Word> words_;
  std::vector<Integer> excess_;
  Word code_count_ = 0;

  // A few codes make few of the moves. While that lasts, a bit for each spares weighing the rest.
  static constexpr Word few_codes = 16;
  std::array<Word, 2> made_{};
};

}  // namespace keypad
