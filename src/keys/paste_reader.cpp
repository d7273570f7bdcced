#include "keys/paste_reader.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "keypad/code.hpp"

namespace keypad {
namespace {

using Kind = Token::Kind;

constexpr std::size_t most_numbers = 16;
constexpr std::size_t most_skipped_layers = 2;
constexpr std::size_t batch_keys = std::size_t{16} << 10;

/// After this many lines a sequence is surely a wrapped one, and its lines are not looked into.
constexpr std::size_t most_examined_pieces = 100;

/// How many arms lie between two layers, if `outer` types exactly `inner`; or 0.
std::size_t layers_between(std::string_view outer, std::string_view inner) {
  std::optional<std::string> layer(outer);
  for (std::size_t between = 1;
       between <= most_skipped_layers + 1 && layer && layer->size() > inner.size(); ++between) {
    layer = pressed_by(directional_pad, *layer);
    if (layer == inner) return between;
  }
  return 0;
}

/// Whether `outer` types `inner`, or was meant to.
bool are_layers(std::string_view outer, std::string_view inner, const LooseChain& expected) {
  // Each layer is about 2.5 times as long as the one inside it.
  if (2 * outer.size() < 3 * inner.size()) return false;
  if (layers_between(outer, inner) > 0) return true;
  if (2 * outer.size() > 7 * inner.size()) return false;
  LooseChain chain = expected;
  const auto stands_alone = [&](std::string_view keys) {
    chain.reset();
    chain.press(keys);
    return chain.ends_a_code();
  };
  if (stands_alone(outer) && stands_alone(inner)) return false;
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

Robots Entry::own_depth() const {
  // A layer that is at fault may type nothing, so the innermost one that does is the guide.
  std::optional<std::size_t> depth;
  std::size_t above_innermost = 0;
  for (std::size_t i = layers.size(); i-- > 0;) {
    if (const std::optional<Typing> typing = depth ? std::nullopt : typing_of(layers[i].keys))
      depth = typing->robots.count;
    if (i == 0) break;
    const std::size_t between =
        std::max<std::size_t>(1, layers_between(layers[i - 1].keys, layers[i].keys));
    above_innermost += between;
    if (depth) *depth += between;
  }
  return Robots{depth.value_or(above_innermost)};
}

std::vector<std::pair<std::size_t, std::size_t>> Entry::mismatches() const {
  std::vector<std::pair<std::size_t, std::size_t>> found;
  for (std::size_t i = 1; i < layers.size(); ++i) {
    if (layers_between(layers[i - 1].keys, layers[i].keys) > 0) continue;
    std::string outer = layers[i - 1].keys;
    const std::string_view typed = LooseArm(directional_pad).obey(outer, outer.data());
    found.emplace_back(i, std::ranges::mismatch(typed, layers[i].keys).in1 - typed.begin());
  }
  return found;
}

PasteReader::PasteReader(Cursor& cursor, Robots robots)
    : cursor_(cursor), scanner_(cursor), chain_(robots) {}

bool PasteReader::next(Entry& entry) {
  entry.layers.clear();
  entry.label = std::exchange(held_label_, {});
  entry.numbers = std::exchange(held_numbers_, {});
  entry.line = held_.keys.empty() ? token().line : held_.line;
  label_is_a_value_ = false;
  if (!held_.keys.empty()) entry.layers.push_back(std::exchange(held_, {}));

  for (bool goes_on = true; goes_on && token().kind != Kind::end &&
                            (entry.layers.empty() || !entry.layers[0].goes_on);) {
    if (token().kind == Kind::code) {
      goes_on = take_code(entry);
    } else if (token().kind == Kind::keys && !token().is_doubtful) {
      goes_on = take_sequence(entry);
    } else if (token().is_factor && token().kind == Kind::number && entry.layers.empty() &&
               label_is_a_value_) {
      break;
    } else {
      take_note(entry);
    }
  }

  // `68 379A`: what stands before a code on its line is that code's.
  const bool next_starts_a_line =
      token().kind != Kind::end && token().line != last_line_ && held_.keys.empty();
  for (; next_starts_a_line && !entry.numbers.empty() && entry.numbers.back().line == token().line;
       entry.numbers.pop_back()) {
    held_numbers_.insert(held_numbers_.begin(), entry.numbers.back());
  }
  if (!entry.layers.empty() && std::exchange(label_is_weak_, false) && !types(entry, entry.label))
    entry.label.clear();
  return !entry.label.empty() || !entry.layers.empty();
}

void PasteReader::take_note(Entry& entry) {
  const std::string& text = token().text;
  if (token().kind == Kind::term) {
    const std::string term = lower_case(text.substr(0, leading_letters(text)));
    const bool sums_up = term == "part" || term == "total" || term == "sum" || term == "answer";
    if (sums_up && token().line != last_line_) summary_line_ = token().line;
  } else if (token().kind == Kind::number && token().line != summary_line_) {
    // `68 * 29` is how the puzzle writes the presses for 029A.
    if (token().is_factor && entry.label.empty() && entry.layers.empty() &&
        text.size() <= Code::puzzle_digits) {
      entry.label = std::string(Code::puzzle_digits - text.size(), '0') + text + 'A';
      entry.line = last_line_ = token().line;
      std::erase_if(entry.numbers,
                    [&](const Entry::Number& number) { return number.line != entry.line; });
      label_is_a_value_ = label_is_weak_ = true;
    }
    if (entry.numbers.size() == most_numbers)
      entry.numbers.erase(entry.numbers.begin() + most_numbers / 2);
    entry.numbers.push_back({token().line, text.substr(0, 500)});
  }
  scanner_.advance();
}

/// False if the code opens the next entry.
bool PasteReader::take_code(Entry& entry) {
  const Token& code = token();
  const bool has_keys = !entry.layers.empty();
  if (entry.label.empty() && !has_keys) {
    entry.line = code.line;
    std::erase_if(entry.numbers,
                  [&](const Entry::Number& number) { return number.line != code.line; });
  } else if (entry.label.empty()) {
    const bool is_last_layer = entry.layers.size() > 1 && is_descending_;
    if (code.has_colon || (!is_last_layer && code.line != last_line_ && !types(entry, code.text)))
      return false;
  } else if (entry.label != code.text) {
    // In a list of codes, the last does not label the keys that happen to follow.
    if (!has_keys) label_is_weak_ = entry.numbers.empty() && !code.has_colon;
    return false;
  } else if (!has_keys && !entry.numbers.empty() && code.line != last_line_) {
    return false;  // the same code in another part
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
  const std::size_t numbers = entry.numbers.size();
  read_sequence(held_, entry);
  std::vector<Sequence>& layers = entry.layers;
  if (layers.empty()) {
    entry.line = held_.line;
    layers.push_back(std::exchange(held_, {}));
    return true;
  }
  if (!held_.goes_on) {
    const bool may_turn = layers.size() == 1;
    const bool is_inner =
        (may_turn || is_descending_) && are_layers(layers.back().keys, held_.keys, chain_);
    if (is_inner ||
        ((may_turn || !is_descending_) && are_layers(held_.keys, layers.front().keys, chain_))) {
      is_descending_ = is_inner;
      layers.insert(is_inner ? layers.end() : layers.begin(), std::exchange(held_, {}));
      held_label_.clear();
      return true;
    }
  }
  entry.numbers.resize(std::min(numbers, entry.numbers.size()));
  return false;
}

void PasteReader::read_sequence(Sequence& sequence, Entry& entry) {
  sequence.line = token().line;
  followed_ = pieces_ = 0;
  is_streaming_ = false;
  do {
    sequence.keys += token().text;
    sequence.goes_on = sequence.keys.size() > longest_held;
  } while (joins(sequence.keys, entry) && !sequence.goes_on);
}

std::string_view PasteReader::more_keys() {
  Entry notes;
  batch_.clear();
  followed_ = 0;
  while (is_streaming_ && batch_.size() < batch_keys) {
    batch_ += token().text;
    joins(batch_, notes);
  }
  return batch_;
}

/// Passes the token that ends `keys`, and any notes. Returns whether the next token has more of
/// them.
bool PasteReader::joins(const std::string& keys, Entry& entry) {
  const bool is_long = is_streaming_ || keys.size() > longest_held;
  const auto follow = [&] {
    if (followed_ == 0 && !is_streaming_) chain_.reset();
    chain_.press(std::string_view(keys).substr(std::exchange(followed_, keys.size())));
  };
  ++pieces_;
  last_piece_ = token().text.size();
  last_line_ = token().line;
  is_cut_off_ = token().goes_on;
  scanner_.advance();
  while (token().kind == Kind::term || (token().kind == Kind::number && token().line == last_line_))
    take_note(entry);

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
  LooseChain joined = chain_;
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

}  // namespace keypad
