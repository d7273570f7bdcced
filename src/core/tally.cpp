#include "keypad/tally.hpp"

namespace keypad {

void Tally::add_repeated(Code code, Word times) {
  code_count_ += times;
  Word worth = 0;
  if (code.digits().size() <= Code::word_digits &&
      !__builtin_mul_overflow(code.word_value(), times, &worth)) {
    code.for_each_move([&](Move move) { add_weight(move, worth); });
    return;
  }
  const Integer big_worth = code.value() * to_integer(times);
  code.for_each_distinct_move(
      [&](Move move, Word uses) { excess(move) += big_worth * to_integer(uses); });
}

Tally& Tally::operator+=(const Tally& other) {
  code_count_ += other.code_count_;
  for (const Move move : numeric_pad.moves()) {
    if (!other.excess_.empty()) excess(move) += other.excess_[numeric_pad.index_of(move)];
    if (other.words_[move] != 0) add_weight(move, other.words_[move]);
  }
  return *this;
}

Tally Tally::modulo(const Integer& modulus) const {
  Tally reduced = *this;
  for (Integer& excess : reduced.excess_) excess %= modulus;
  return reduced;
}

Integer Tally::weight(Move move) const {
  if (excess_.empty()) return words_[move] == 0 ? Integer() : to_integer(words_[move]);
  return excess_[numeric_pad.index_of(move)] + to_integer(words_[move]);
}

Integer& Tally::excess(Move move) {
  excess_.resize(numeric_pad.move_count());
  return excess_[numeric_pad.index_of(move)];
}

void Tally::carry(Move move) {
  static const Integer one_past_a_word = Integer(1) << 64;
  excess(move) += one_past_a_word;
  weighted_count_ = 0;  // the word may be 0 again, and the list is of no more use
}

}  // namespace keypad
