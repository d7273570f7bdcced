#include "keypad/code.hpp"
#include "keys/paste.hpp"

namespace keypad {
namespace {

using Kind = Token::Kind;

constexpr std::size_t batch_keys = 16UZ << 10;

/// After this many lines a sequence is surely a wrapped one, and its lines are not looked into.
constexpr std::size_t most_examined_pieces = 100;

bool stands_alone(std::string_view keys, Chain chain) {
  chain.restart();
  chain.press(keys);
  return chain.ends_a_code();
}

/// Whether `keys` type the start of `label`, and `more` the next of it, as if digit by digit.
bool go_on_typing(std::string_view label, std::string_view keys, std::string_view more,
                  Chain chain) {
  chain.restart();
  return std::ranges::all_of(std::array{keys, more}, [&](std::string_view piece) {
    chain.press(piece);
    return chain.presses_since_door_key() == 0 && label.starts_with(chain.last_typed());
  });
}

/// Whether `outer` types `inner`, or was meant to.
bool are_layers(std::string_view outer, std::string_view inner, const Chain& expected) {
  // Each layer is about 2.5 times as long as the one inside it.
  if (2 * outer.size() < 3 * inner.size()) return false;
  if (layers_between(outer, inner) > 0) return true;
  if (2 * outer.size() > 7 * inner.size()) return false;
  if (stands_alone(outer, expected) && stands_alone(inner, expected)) return false;
  const std::optional<Typing> a = typing_of(outer);
  const std::optional<Typing> b = typing_of(inner);
  if (a && b && a->is_code() && b->is_code() && a->robots.count != b->robots.count + 1)
    return false;
  const auto presses = std::ranges::count(outer, 'A');
  return (a && b && a->typed == b->typed) ||
         std::abs(presses - std::ssize(inner)) <= 2 + presses / 8;
}

bool types_a_puzzle_code(std::string_view keys) {
  const std::optional<Typing> typing = typing_of(keys);
  return typing && typing->is_code() && typing->typed.size() > Code::puzzle_digits;
}

bool types(const Entry& entry, std::string_view code) {
  const std::optional<Typing> typing = typing_of(entry.layers.back().keys);
  return typing && typing->typed == code;
}

}  // namespace

PasteReader::PasteReader(Cursor& cursor, Robots robots)
    : cursor_(cursor), scanner_(cursor), chain_(robots, Chain::Gap::crossable) {}

bool PasteReader::next(Entry& entry) {
  if (held_entry_) {
    entry = *std::exchange(held_entry_, std::nullopt);
  } else {
    read_entry(entry);
  }
  while (!entry.moves.empty() && !entry.label.ends_with('A') && token().kind == Kind::move &&
         token().text[0] == entry.label.back() && held_.keys.empty()) {
    Entry& more = held_entry_.emplace();
    read_entry(more);
    if (more.moves.empty() || more.layers.size() != entry.layers.size()) break;
    entry.label += more.label;
    entry.moves.push_back(more.moves[0]);
    for (std::size_t i = 0; i < entry.layers.size(); ++i) {
      entry.layers[i].keys += more.layers[i].keys;
      entry.layers[i].last_line = more.layers[i].last_line;
    }
    held_entry_.reset();
  }
  return !entry.label.empty() || !entry.layers.empty();
}

void PasteReader::read_entry(Entry& entry) {
  entry.layers.clear();
  entry.moves.clear();
  entry.label = std::exchange(held_label_, {});
  entry.line = held_.keys.empty() ? token().line : held_.line;
  if (!held_.keys.empty()) entry.layers.push_back(std::exchange(held_, {}));

  for (bool goes_on = true; goes_on && token().kind != Kind::end &&
                            (entry.layers.empty() || !entry.layers[0].goes_on);) {
    if (token().kind == Kind::code) {
      goes_on = take_code(entry);
    } else if (token().kind == Kind::keys &&
               (!token().is_doubtful || (!entry.moves.empty() && token().text == "A"))) {
      goes_on = take_sequence(entry);
    } else if (token().kind == Kind::move && !entry.layers.empty()) {
      break;
    } else {
      if (token().kind == Kind::move) entry.moves = {{Key{token().text[0]}, Key{token().text[1]}}};
      scanner_.advance();
    }
  }

  if (!entry.layers.empty() && std::exchange(label_is_weak_, false) && !types(entry, entry.label))
    entry.label.clear();
  // In a drawing of the pads, the last row of one stands over the first of the other.
  if (entry.label == "0A" && entry.layers.size() == 1 && is_in(" ^A ^A<v> ", entry.layers[0].keys))
    entry.layers.clear();
  // What looks like a move is one only if its keys press one key.
  if (entry.moves.empty() || entry.layers.empty() || !depth_for(entry.layers.back().keys, 1))
    entry.moves.clear();
  if (!entry.moves.empty()) entry.label = symbol(entry.moves[0].to);
}

/// False if the code opens the next entry.
bool PasteReader::take_code(Entry& entry) {
  const Token& code = token();
  const bool has_keys = !entry.layers.empty();
  if (entry.label.empty() && !has_keys) {
    entry.line = code.line;
  } else if (entry.label.empty()) {
    const bool is_last_layer = entry.layers.size() > 1 && is_descending_;
    if (code.has_colon || (!is_last_layer && code.line != last_line_ && !types(entry, code.text)))
      return false;
  } else if (entry.label != code.text) {
    // In a list of codes, the last does not label the keys that happen to follow.
    if (!has_keys) label_is_weak_ = !code.has_colon;
    return false;
  }

  const bool expects_something = code.has_colon && !has_keys;
  if (has_keys && entry.label == code.text) held_label_ = code.text;
  entry.label = code.text;
  last_line_ = code.line;
  scanner_.advance();
  if (expects_something &&
      (token().kind == Kind::end || (token().kind == Kind::code && token().has_colon))) {
    cursor_.fail(0, "no keys follow the label " + quote(entry.label + ':'));
  }
  // Said again, it may label more keys, or only sum up those before.
  if (token().kind != Kind::keys && token().line == last_line_) held_label_.clear();
  if (token().kind == Kind::code || token().kind == Kind::end) held_label_.clear();
  return true;
}

/// False if the sequence opens the next entry.
bool PasteReader::take_sequence(Entry& entry) {
  const std::uint64_t previous_line = last_line_;
  held_.line = token().line;
  followed_ = pieces_ = 0;
  is_streaming_ = false;
  do {
    held_.keys += token().text;
    held_.last_line = token().line;
    held_.goes_on = held_.keys.size() > longest_held;
  } while (joins(held_.keys) && !held_.goes_on);

  std::vector<Sequence>& layers = entry.layers;
  if (layers.empty()) {
    entry.line = held_.line;
    layers.push_back(std::exchange(held_, {}));
    return true;
  }
  if (held_.goes_on) return false;
  if (layers.size() == 1 && go_on_typing(entry.label, layers[0].keys, held_.keys, chain_)) {
    layers[0].keys += held_.keys;
    layers[0].last_line = std::exchange(held_, {}).last_line;
    return true;
  }

  // A layer may be printed twice: as one step's output, and as the next one's input.
  const bool is_same_step = held_.line == previous_line && held_label_.empty();
  const bool is_said_again =
      layers.size() == 1 ? held_.keys == layers[0].keys && !stands_alone(held_.keys, chain_)
                         : held_.keys == (is_descending_ ? layers.back() : layers.front()).keys ||
                               (is_same_step && contains(layers, held_.keys, &Sequence::keys));
  const bool may_turn = layers.size() == 1 ||
                        layers_between(held_.keys, layers.front().keys) == 1 ||
                        layers_between(layers.back().keys, held_.keys) == 1;
  const bool is_inner =
      (may_turn || is_descending_) && are_layers(layers.back().keys, held_.keys, chain_);
  if (is_inner ||
      ((may_turn || !is_descending_) && are_layers(held_.keys, layers.front().keys, chain_))) {
    is_descending_ = is_inner;
    layers.insert(is_inner ? layers.end() : layers.begin(), held_);
  } else if (!is_said_again) {
    return false;
  }
  held_ = {};
  held_label_.clear();
  return true;
}

std::string_view PasteReader::more_keys() {
  batch_.clear();
  followed_ = 0;
  while (is_streaming_ && batch_.size() < batch_keys) {
    batch_ += token().text;
    joins(batch_);
  }
  return batch_;
}

/// Passes the token that ends `keys`, and any notes. Returns whether more of them follow.
bool PasteReader::joins(const std::string& keys) {
  const bool is_long = is_streaming_ || keys.size() > longest_held;
  const auto follow = [&] {
    if (followed_ == 0 && !is_streaming_) chain_.restart();
    chain_.press(std::string_view(keys).substr(std::exchange(followed_, keys.size())));
  };
  ++pieces_;
  last_piece_ = token().text.size();
  last_line_ = token().line;
  is_cut_off_ = token().goes_on;
  scanner_.advance();
  while (token().kind == Kind::term || (token().kind == Kind::number && token().line == last_line_))
    scanner_.advance();

  bool does_join = token().kind == Kind::keys && !token().is_captioned;
  if (does_join && !is_cut_off_ && (keys.ends_with('A') || token().is_doubtful || pieces_ == 1)) {
    follow();
    does_join = !chain_.ends_a_code() &&
                (is_long || pieces_ > most_examined_pieces || !starts_anew(keys, token().text));
  }
  if (is_long && (!does_join || !is_streaming_ || keys.size() >= batch_keys)) follow();
  is_streaming_ = is_long && does_join;
  return does_join;
}

/// For a sequence that has not typed a whole code at the expected depth.
bool PasteReader::starts_anew(std::string_view keys, std::string_view more) {
  Chain joined = chain_;
  joined.press(more);
  if (joined.ends_a_code()) return false;
  if (token().is_doubtful) return true;
  if (pieces_ == 1 && token().line != last_line_ && more.size() > 1 && keys.size() > 1 &&
      (layers_between(keys, more) == 1 || layers_between(more, keys) == 1) && keys.ends_with('A') &&
      more.ends_with('A')) {
    return true;
  }
  if (!joined.is_lost()) return false;
  // The lines of a wrapped sequence never grow.
  const bool is_wrapped =
      more.size() <= last_piece_ || !keys.ends_with('A') || token().line == last_line_;
  return types_a_puzzle_code(keys) ||
         (!types_a_puzzle_code(std::string(keys).append(more)) &&
          (types_a_puzzle_code(more) || (chain_.is_lost() && !is_wrapped && last_piece_ > 12)));
}

std::string uncommented(std::string_view text, bool with_the_rest) {
  const auto opened = [&](std::string_view line) {
    return replaced(line.substr(with_the_rest ? 0 : std::min(line.find('#'), line.size())), "#",
                    " ");
  };
  return joined(split(with_plain_line_ends(text), "\n"), "\n", opened);
}

}  // namespace keypad
