// Cuts whatever people paste into keys, codes, moves, numbers and terms.
//
//   379A: 68 presses, outer=v<<A>>^A ['v', 'A']  <-- too many
//   code  number term  term  keys      keys           term term
//
// It passes over punctuation and prose, but never over what could be part of a sequence.
#pragma once

#include <cstdint>
#include <string>

#include "input/cursor.hpp"

namespace keypad {

struct Token {
  enum class Kind { end, keys, code, move, number, term };

  Kind kind = Kind::end;
  std::uint64_t line = 0;
  std::string text;  // without spaces or commas; `A` is a capital, `v` is not; a move is two keys

  bool is_captioned = false;  // keys: something before them on their line names them
  bool is_doubtful = false;   // keys: they may be prose, as in `A to 1`
  bool goes_on = false;       // keys: there were too many, and the next token has more
  bool has_colon = false;     // a code
};

class PasteScanner {
 public:
  explicit PasteScanner(Cursor& cursor);

  /// Moves on to the next token.
  void advance();
  const Token& token() const { return token_; }

 private:
  void skip_punctuation();
  std::size_t arrow_ahead();
  std::size_t keys_ahead();
  bool take_keys();
  bool take_more_keys();
  bool ends_keys(std::size_t ahead);
  bool take_move();
  void take_digits();
  void take_term();
  void refuse_if_keys(std::size_t stray);

  Cursor& cursor_;
  Token token_;
  Token::Kind previous_on_line_ = Token::Kind::end;
  bool line_has_keys_ = false;
  bool names_a_layer_ = false;  // the last term is one such as `robot`
  bool is_captioned_ = false;
  bool keys_are_open_ = false;  // the last keys on this line did not end with `A`
};

}  // namespace keypad
