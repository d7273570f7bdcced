// Reads pasted keys as entries: a code or a move, and its keys at one layer or several.
//
// Four rules do it. A line goes on the sequence before it until that has typed a whole code.
// Sequences that type one another are the layers of one trace. A code labels the keys after it, or
// the keys before it if they have no label and lead to it. Moves that follow on are one sequence.
#pragma once

#include "input/cursor.hpp"
#include "keypad/chain.hpp"

namespace keypad {

/// What an arm on a directional pad presses, even over the gap. Nothing if it gets lost.
std::optional<std::string> next_layer(std::string_view keys);

/// The robots with which `keys` come to just `door_keys` presses on the door's pad, by their `A`s.
std::optional<Robots> depth_for(std::string_view keys, std::size_t door_keys);

struct Typing {
  Robots robots;
  std::string typed;

  bool is_code() const { return is_whole_code(typed); }
};

/// With the most robots at which `keys` type a code; or else anything, and stop at a press.
std::optional<Typing> typing_of(std::string_view keys);

/// How many arms lie between two layers, if `outer` types exactly `inner`; or 0.
std::size_t layers_between(std::string_view outer, std::string_view inner);

struct Sequence {
  std::uint64_t line = 0;
  std::uint64_t last_line = 0;
  std::string keys;
  bool goes_on = false;  // it is too long to hold, and `more_keys` gives the rest
};

struct Entry {
  std::uint64_t line = 0;
  std::string label;             // what the door should receive, or empty
  std::vector<Sequence> layers;  // the outermost first; perhaps none
  std::vector<Move> moves;       // if it is given move by move

  Key start() const { return moves.empty() ? Key::activate : moves.front().from; }

  /// Whether its moves are a directional pad's, which no door receives.
  bool is_directional() const;

  /// For layers or moves: the robots at which the outermost types on the door's pad.
  std::optional<Robots> own_depth() const;

  /// Each layer that is not what the one outside it types, with how many of its keys are.
  std::vector<std::pair<std::size_t, std::size_t>> mismatches() const;
};

/// What the scanner cuts a paste into. It passes over punctuation and prose, but never over what
/// could be part of a sequence.
///
///   379A: 68 presses, outer=v<<A>>^A ['v', 'A']  <-- too many
///   code  number term  term  keys      keys           term term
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

/// The length of the `A to 1`, `A->1` or `A', '1` that `text` starts with, or 0.
std::size_t move_length(std::string_view text);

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
  [[noreturn]] void refuse_at(std::size_t stray);

  Cursor& cursor_;
  Token token_;
  Token::Kind previous_on_line_ = Token::Kind::end;
  bool line_has_keys_ = false;
  bool names_a_layer_ = false;  // the last term is one such as `robot`
  bool is_captioned_ = false;
  bool keys_are_open_ = false;  // the last keys on this line did not end with `A`
};

class PasteReader {
 public:
  /// Longer sequences stream, and are never taken for layers.
  static constexpr std::size_t longest_held = 1UZ << 20;

  /// `robots` is the depth at which a sequence is expected to type its code.
  PasteReader(Cursor& cursor, Robots robots);

  /// False at the end. If the entry's sequence goes on, drain `more_keys` before the next call.
  bool next(Entry& entry);

  /// Empty at the sequence's end.
  std::string_view more_keys();

  /// Where a sequence that went on has led the arms.
  const Chain& streamed() const { return chain_; }

  bool is_at_end() const { return held_.keys.empty() && token().kind == Token::Kind::end; }

 private:
  const Token& token() const { return scanner_.token(); }
  void read_entry(Entry& entry);
  bool take_code(Entry& entry);
  bool take_sequence(Entry& entry);
  bool joins(const std::string& keys);
  bool starts_anew(std::string_view keys, std::string_view more);

  Cursor& cursor_;
  PasteScanner scanner_;

  // The sequence being read.
  Chain chain_;
  std::size_t followed_ = 0;  // how many of the keys in hand the chain has pressed
  std::size_t pieces_ = 0;
  std::size_t last_piece_ = 0;
  std::uint64_t last_line_ = 0;  // of any keys or code
  bool is_cut_off_ = false;      // within a token
  bool is_streaming_ = false;
  std::string batch_;

  // What was read for one entry, and turned out to belong to the next.
  Sequence held_;
  std::string held_label_;
  std::optional<Entry> held_entry_;

  bool label_is_weak_ = false;  // it counts only if the keys type it
  bool is_descending_ = false;
};

/// Its `#` comments as plain text, each on its own line. The rest is kept only `with_the_rest`.
std::string uncommented(std::string_view text, bool with_the_rest);

}  // namespace keypad
