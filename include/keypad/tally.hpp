// Any number of codes, reduced to one weight for each door move.
//
// `029A` is worth 29 × (A→0 + 0→2 + 2→9 + 9→A), so it adds 29 to the weights of those four moves.
// A total is then the sum of weight × cost over the 121 moves, whatever the robot count.
#pragma once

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

  /// If so, these are the weights.
  const NumericTable<Word>& word_weights() const { return words_; }

 private:
  Integer& excess(Move move);
  void carry(Move move);

  void add_weight(Move move, Word amount) {
    if ((words_[move] += amount) < amount) [[unlikely]] {
      carry(move);
    }
  }

  // A weight is its word plus its excess. Most inputs never need the second part.
  NumericTable<Word> words_;
  std::vector<Integer> excess_;
  Word code_count_ = 0;
};

}  // namespace keypad
