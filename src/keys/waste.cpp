#include "keypad/replay.hpp"

namespace keypad {
namespace {

constexpr char activate = symbol(Key::activate);
constexpr std::size_t longest_shown_route = 24;

}  // namespace

WasteFinder::WasteFinder(Robots robots)
    : levels_(person_layer(robots) + 1), trails_(levels_.size()) {
  CostEngine engine(ordered_routes, Word{1});
  for (Layer layer = person_layer(robots); layer > door_layer; --layer) {
    levels_[layer] = engine.level();
    if (layer > 1) engine.add_robot();
  }
  door_costs_ = NumericTable<Word>::from([&](Move move) { return engine.door_cost(move); });
}

void WasteFinder::restart(Key door_arm) {
  std::ranges::fill(trails_, Trail());
  door_arm_ = door_arm;
  door_keys_ = fewest_ = 0;
  waste_.reset();
}

Word WasteFinder::worth_of(Layer layer, Key from, std::string_view keys) const {
  if (layer == levels_.size() - 1) return keys.size();
  return layer == door_layer ? cost_of(keys, door_costs_, from)
                             : cost_of(keys, levels_[layer], from);
}

void WasteFinder::extend(Trail& trail, Layer layer, std::string_view keys) const {
  if (keys.empty()) return;
  trail.worth += worth_of(layer, trail.last, keys);
  trail.last = Key{keys.back()};
  trail.keys += keys.substr(0, longest_shown_route + 1 - trail.keys.size());
}

void WasteFinder::observe(const Chain& chain) {
  const std::string_view typed = chain.pressed_by(door_layer);
  const Word typed_worth = worth_of(door_layer, door_arm_, typed);

  if (!waste_ || !waste_->door_move) {
    compare_layers(chain, typed_worth);
    if (waste_ && waste_->door_move_index < door_keys_ + typed.size()) {
      const std::size_t index = waste_->door_move_index - door_keys_;
      waste_->door_move = {index == 0 ? door_arm_ : Key{typed[index - 1]}, Key{typed[index]}};
    }
  }

  fewest_ += typed_worth;
  door_keys_ += typed.size();
  if (!typed.empty()) door_arm_ = Key{typed.back()};
}

void WasteFinder::compare_layers(const Chain& chain, Word typed_worth) {
  Word pressed_worth = typed_worth;
  Key arm = door_arm_;
  for (Layer layer = door_layer; layer + 1 < trails_.size(); ++layer) {
    const std::string_view sent = chain.pressed_by(layer + 1);
    const std::size_t finished = sent.rfind(activate) + 1;
    Trail& trail = trails_[layer + 1];
    const Key sender_arm = trail.last;

    Word sent_worth = worth_of(layer + 1, sender_arm, sent.substr(0, finished));
    if (finished > 0) {
      if (trail.worth + sent_worth != pressed_worth) find_route(chain, layer, arm);
      trail = {};
    }
    sent_worth -= trail.worth;
    extend(trail, layer + 1, sent.substr(finished));
    pressed_worth = sent_worth + trail.worth;
    arm = sender_arm;
  }
}

/// Goes through this batch's routes for one arm, which began it on `arm`, one by one.
void WasteFinder::find_route(const Chain& chain, Layer layer, Key arm) {
  std::string_view sent = chain.pressed_by(layer + 1);
  const std::string_view pressed = chain.pressed_by(layer);
  Trail trail = trails_[layer + 1];
  for (std::size_t index = 0; index < pressed.size(); ++index, trail = {}) {
    const std::size_t length = sent.find(activate) + 1;
    extend(trail, layer + 1, sent.substr(0, length));
    sent.remove_prefix(length);

    const Word extra = trail.worth - worth_of(layer, arm, pressed.substr(index, 1));
    if (extra > 0) {
      if (trail.keys.size() > longest_shown_route)
        trail.keys.replace(longest_shown_route, 1, "...");
      return record(chain, {layer, {arm, Key{pressed[index]}}, trail.keys, extra}, index);
    }
    arm = Key{pressed[index]};
  }
}

/// `index` is the place of the route's key among those that its layer pressed in this batch.
void WasteFinder::record(const Chain& chain, WastefulRoute route, std::size_t index) {
  // The key belongs to the move that the next `A` of its layer completes, and so on to the door.
  for (Layer layer = route.layer; layer > door_layer; --layer) {
    const std::string_view earlier = chain.pressed_by(layer).substr(0, index);
    index = static_cast<std::size_t>(std::ranges::count(earlier, activate));
  }
  const Word door_move_index = door_keys_ + index;
  if (!waste_ || door_move_index < waste_->door_move_index) waste_ = {door_move_index, {}, {}};

  std::vector<WastefulRoute>& routes = waste_->routes;
  const auto place = std::ranges::lower_bound(routes, route.layer, {}, &WastefulRoute::layer);
  const bool is_first = place == routes.end() || place->layer != route.layer;
  if (door_move_index == waste_->door_move_index && is_first)
    routes.insert(place, std::move(route));
}

}  // namespace keypad
