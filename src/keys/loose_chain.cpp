#include "keys/loose_chain.hpp"

#include <algorithm>

namespace keypad {

std::string_view LooseArm::obey(std::string_view keys, char* out) {
  std::size_t count = 0;
  while (!is_lost_ && !keys.empty()) {
    const steering::Steered done = steer(steering::grid_of(*pad_), cell_, keys, out + count);
    if (done.pressed > 0) {
      if (has_crossed_ && !crossing_) crossing_ = {last_pressed_, Key{out[count]}};
      count += done.pressed;
      last_pressed_ = Key{out[count - 1]};
    }
    if (done.obeyed == keys.size()) break;

    const Key key{keys[done.obeyed]};
    const Position next = step(steering::position_of(cell_), key);
    is_lost_ = key == Key::activate || !pad_->contains(next);
    has_crossed_ = has_crossed_ || !is_lost_;
    cell_ = steering::cell_of(next);
    keys.remove_prefix(done.obeyed + 1);
  }
  return {out, count};
}

LooseChain::LooseChain(Robots robots) : arms_(person_layer(robots), LooseArm(directional_pad)) {
  reset();
}

void LooseChain::reset() {
  for (Layer layer = door_layer; layer < arms_.size(); ++layer)
    arms_[layer] = LooseArm(pad_of(layer));
  typed_.clear();
  last_typed_ = 'A';
  is_lost_ = ends_a_code_ = false;
}

void LooseChain::press(std::string_view keys) {
  if (keys.empty()) return;
  if (buffer_.size() < keys.size()) buffer_.resize(keys.size());
  bool reaches_the_door = true;
  for (Layer layer = arms_.size(); layer-- > door_layer && !keys.empty();) {
    reaches_the_door = reaches_the_door && keys.back() == 'A';
    keys = arms_[layer].obey(keys, buffer_.data());
    is_lost_ = is_lost_ || arms_[layer].is_lost();
  }
  const char before_last = keys.size() > 1 ? keys[keys.size() - 2] : last_typed_;
  ends_a_code_ = reaches_the_door && !is_lost_ && keys.ends_with('A') && before_last != 'A';
  if (keys.empty()) return;
  last_typed_ = keys.back();
  typed_ += keys.substr(0, most_typed - typed_.size());
}

bool LooseChain::has_crossed() const { return std::ranges::any_of(arms_, &LooseArm::has_crossed); }

std::optional<std::string> pressed_by(const Pad& pad, std::string_view keys) {
  LooseArm arm(pad);
  std::string pressed(keys.size(), '\0');
  pressed.resize(arm.obey(keys, pressed.data()).size());
  if (arm.is_lost()) return std::nullopt;
  return pressed;
}

std::optional<Typing> typing_of(std::string_view keys) {
  std::optional<Typing> deepest;
  std::optional<std::string> layer(keys);
  for (Robots robots;
       layer && layer->ends_with('A') && layer->find_first_not_of('A') != std::string::npos;
       ++robots.count) {
    if (std::optional<std::string> typed = pressed_by(numeric_pad, *layer))
      deepest = {robots, *std::move(typed)};
    layer = pressed_by(directional_pad, *layer);
  }
  return deepest;
}

}  // namespace keypad
