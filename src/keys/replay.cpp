#include "keypad/replay.hpp"

#include "core/text.hpp"
#include "keypad/code.hpp"

namespace keypad {
namespace {

constexpr std::size_t excerpt_keys = 30;
constexpr std::size_t farthest_alternative = 2;
constexpr std::size_t most_branch_keys = 1UZ << 20;  // a code of thousands of digits

}  // namespace

Replay::Replay(Robots robots, const std::string& label)
    : label_(label.empty() ? label : Code::parse(label).keys()),
      chain_(robots),
      waste_finder_(robots),
      branch_(std::min(person_layer(robots), farthest_alternative + 1)) {}

void Replay::restart(std::string_view label, Key door_arm) {
  label_ = label;
  chain_.restart(start_ = door_arm);
  waste_finder_.restart(door_arm);
  matched_ = 0;
  branch_keys_.clear();
  recent_keys_.clear();
}

std::size_t Replay::batch_size(Robots robots) {
  constexpr std::size_t fits_cache = 16UZ << 10;
  constexpr std::size_t all_layers = 4UZ << 20;
  return std::min(fits_cache, all_layers / person_layer(robots));
}

std::string_view Replay::press(std::string_view keys) {
  const bool had_panicked = chain_.panic().has_value();
  chain_.press(keys);
  if (!had_panicked) keep_excerpt(keys);
  if (!chain_.panic()) waste_finder_.observe(chain_);
  if (branch_keys_.size() <= most_branch_keys) branch_keys_ += chain_.pressed_by(branch_);

  const std::string_view typed = chain_.pressed_by(door_layer);
  const bool agrees =
      matched_ <= label_.size() && label_.compare(matched_, typed.size(), typed) == 0;
  matched_ = agrees ? matched_ + typed.size() : label_.size() + 1;
  return typed;
}

bool Replay::fits(Robots other) const {
  const std::size_t shared = person_layer(chain_.robots()) - branch_;
  Chain end(Robots{other.count - shared});
  end.restart(start_);
  end.press(branch_keys_);
  const std::string_view typed = end.pressed_by(door_layer);
  return end.ends_cleanly_at(door_layer) &&
         (label_.empty() ? is_whole_code(typed) : typed == label_);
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
    verdict.wrong_code = !label_.empty() && matched_ != label_.size();
    verdict.left_over = chain_.presses_since_door_key();
    verdict.fewest = waste_finder_.fewest();
    if (const auto& waste = waste_finder_.waste(); waste && waste->door_move) verdict.waste = waste;
  }

  if (verdict.is_shortest() || !chain_.ends_cleanly_at(branch_) ||
      branch_keys_.size() > most_branch_keys)
    return verdict;
  const std::size_t count = chain_.robots().count;
  for (std::size_t distance = farthest_alternative; distance > 0; --distance) {
    if (fits({count + distance})) verdict.fits = {count + distance};
    if (count >= distance && fits({count - distance})) verdict.fits = {count - distance};
  }
  return verdict;
}

}  // namespace keypad
