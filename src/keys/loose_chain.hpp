// Arms that may pass over the gap, as a faulty solver believes they can: what it meant to type.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "keypad/chain.hpp"
#include "keys/steering.hpp"

namespace keypad {

class LooseArm {
 public:
  explicit LooseArm(const Pad& pad) : pad_(&pad), cell_(steering::grid_of(pad).home) {}

  /// Writes what it presses to `out`, which may be where `keys` are, and returns that.
  std::string_view obey(std::string_view keys, char* out);

  /// It has left its pad, or pressed the gap, and obeys no more.
  bool is_lost() const { return is_lost_; }
  bool has_crossed() const { return has_crossed_; }

  /// The first move in which it passed over the gap, once that is finished.
  const std::optional<Move>& crossing() const { return crossing_; }

 private:
  const Pad* pad_;
  steering::Cell cell_;
  Key last_pressed_ = Key::activate;
  bool is_lost_ = false;
  bool has_crossed_ = false;
  std::optional<Move> crossing_;
};

class LooseChain {
 public:
  explicit LooseChain(Robots robots);

  /// Back to the start.
  void reset();
  void press(std::string_view keys);

  bool is_lost() const { return is_lost_; }
  bool has_crossed() const;
  const LooseArm& arm(Layer layer) const { return arms_[layer]; }

  /// Whether the last press typed the `A` of a code.
  bool ends_a_code() const { return ends_a_code_; }

  /// What the door received, cut short after `most_typed` keys.
  const std::string& typed() const { return typed_; }
  static constexpr std::size_t most_typed = 64;

 private:
  std::vector<LooseArm> arms_;
  std::string buffer_;
  std::string typed_;
  char last_typed_ = 'A';
  bool is_lost_ = false;
  bool ends_a_code_ = false;
};

/// What one arm presses when it is sent `keys`. Nothing if it gets lost.
std::optional<std::string> pressed_by(const Pad& pad, std::string_view keys);

/// What a sequence types with the most robots at which it types anything and stops at a press.
struct Typing {
  Robots robots;
  std::string typed;

  bool is_code() const { return typed.size() > 1 && typed.find('A') == typed.size() - 1; }
};
std::optional<Typing> typing_of(std::string_view keys);

}  // namespace keypad
