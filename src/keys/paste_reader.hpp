// Reads pasted keys as entries: a code or a move, and its keys at one layer or several.
//
// Four rules do it. A line goes on the sequence before it until that has typed a whole code.
// Sequences that type one another are the layers of one trace. A code labels the keys after it, or
// the keys before it if they have no label and lead to it. Moves that follow on are one sequence.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "keypad/chain.hpp"
#include "keys/paste_scanner.hpp"

namespace keypad {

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

class PasteReader {
 public:
  /// Longer sequences stream, and are never taken for layers.
  static constexpr std::size_t longest_held = std::size_t{1} << 20;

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

/// The text with its comments opened, as if they were not comments.
std::string uncommented(std::string_view text);

}  // namespace keypad
