#include "keypad/replay.hpp"

#include "core/text.hpp"

namespace keypad {
namespace {

constexpr std::size_t excerpt_keys = 30;
constexpr std::size_t farthest_alternative = 2;

}  // namespace

void Replay::Door::receive(std::string_view keys, std::string_view label) {
  if (keys.empty()) return;
  differs = differs || received > label.size() || label.substr(received, keys.size()) != keys;
  received += keys.size();
  activations += static_cast<Word>(std::ranges::count(keys, symbol(Key::activate)));
  last = keys.back();
}

bool Replay::Door::got_its_code(std::string_view label) const {
  if (!label.empty()) return !differs && received == label.size();
  return received > 1 && activations == 1 && Key{last} == Key::activate;
}

Replay::Replay(Robots robots, const std::string& label)
    : label_(label.empty() ? label : Code::parse(label).keys()),
      chain_(robots),
      waste_finder_(robots),
      branch_(std::min(person_layer(robots), farthest_alternative + 1)) {
  const std::size_t shared = person_layer(robots) - branch_;
  const auto add = [&](std::size_t count) {
    alternatives_.push_back({Robots{count}, Chain(Robots{count - shared}), {}});
  };
  for (std::size_t distance = 1; distance <= farthest_alternative; ++distance) {
    if (robots.count >= distance) add(robots.count - distance);
    add(robots.count + distance);
  }
}

void Replay::restart(std::string_view label, Key door_arm) {
  label_ = label;
  chain_.restart(door_arm);
  door_ = {};
  waste_finder_.restart(door_arm);
  recent_keys_.clear();
  for (Alternative& alternative : alternatives_) {
    alternative.end.restart(door_arm);
    alternative.door = {};
  }
}

std::size_t Replay::batch_size(Robots robots) {
  constexpr std::size_t fits_cache = std::size_t{16} << 10;
  constexpr std::size_t all_layers = std::size_t{4} << 20;
  return std::min(fits_cache, all_layers / person_layer(robots));
}

std::string_view Replay::press(std::string_view keys) {
  const bool had_panicked = chain_.panic().has_value();
  chain_.press(keys);
  if (!had_panicked) keep_excerpt(keys);
  if (!chain_.panic()) waste_finder_.observe(chain_);
  door_.receive(chain_.pressed_by(door_layer), label_);

  for (Alternative& alternative : alternatives_) {
    if (alternative.end.panic()) continue;
    alternative.end.press(chain_.pressed_by(branch_));
    alternative.door.receive(alternative.end.pressed_by(door_layer), label_);
  }
  return chain_.pressed_by(door_layer);
}

void Replay::keep_excerpt(std::string_view keys) {
  if (const std::optional<Panic>& panic = chain_.panic()) {
    const std::size_t before = keys.size() - (chain_.presses() - panic->press) - 1;
    from_panic_ = keys.substr(before, excerpt_keys);
    if (keys.size() > before + excerpt_keys) from_panic_ += "...";
    keys = keys.substr(0, before);
  }
  append_and_keep_last(recent_keys_, keys, excerpt_keys);
}

Verdict Replay::verdict() const {
  Verdict verdict;
  verdict.presses = chain_.presses();
  verdict.panic = chain_.panic();
  if (verdict.panic) {
    verdict.before_panic = (verdict.panic->press > excerpt_keys + 1 ? "..." : "") + recent_keys_;
    verdict.from_panic = from_panic_;
  } else {
    verdict.wrong_code = !label_.empty() && !door_.got_its_code(label_);
    verdict.left_over = chain_.presses_since_door_key();
    verdict.fewest = waste_finder_.fewest();
    if (const auto& waste = waste_finder_.waste(); waste && waste->door_move) verdict.waste = waste;
  }

  if (verdict.is_shortest() || !chain_.ends_cleanly_at(branch_)) return verdict;
  const auto fitting = std::ranges::find_if(alternatives_, [&](const Alternative& alternative) {
    return alternative.end.ends_cleanly_at(door_layer) && alternative.door.got_its_code(label_);
  });
  if (fitting != alternatives_.end()) verdict.fits = fitting->robots;
  return verdict;
}

}  // namespace keypad
