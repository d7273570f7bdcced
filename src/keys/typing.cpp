#include "keys/paste.hpp"

namespace keypad {
namespace {

/// By the arm nearest the person, in a chain of one robot or none.
std::optional<std::string> pressed_by(Layer layer, std::string_view keys) {
  Chain chain(Robots{layer}, Chain::Gap::crossable);
  chain.press(keys);
  if (chain.is_lost(layer)) return std::nullopt;
  return std::string(chain.pressed_by(layer));
}

bool has_a_route(const std::optional<std::string>& keys) {
  return keys && keys->ends_with('A') && keys->find_first_not_of('A') != std::string::npos;
}

}  // namespace

std::optional<std::string> next_layer(std::string_view keys) { return pressed_by(1, keys); }

std::optional<Robots> depth_for(std::string_view keys, std::size_t door_keys) {
  std::optional<std::string> layer(keys);
  for (Robots robots; layer; layer = next_layer(*layer), ++robots.count) {
    if (std::cmp_equal(std::ranges::count(*layer, 'A'), door_keys) && layer->ends_with('A'))
      return robots;
    if (!has_a_route(layer)) break;
  }
  return std::nullopt;
}

std::optional<Typing> typing_of(std::string_view keys) {
  std::optional<Typing> best;
  std::optional<std::string> layer(keys);
  for (Robots robots; layer && has_a_route(layer); layer = next_layer(*layer), ++robots.count) {
    const Typing typing{robots, pressed_by(door_layer, *layer).value_or("")};
    if (!typing.typed.empty() && (!best || typing.is_code() || !best->is_code())) best = typing;
  }
  return best;
}

std::size_t layers_between(std::string_view outer, std::string_view inner) {
  constexpr std::size_t most_skipped_layers = 2;
  std::optional<std::string> layer(outer);
  for (std::size_t between = 1;
       between <= most_skipped_layers + 1 && layer && layer->size() > inner.size(); ++between) {
    layer = next_layer(*layer);
    if (layer == inner) return between;
  }
  return 0;
}

bool Entry::is_directional() const {
  return !moves.empty() && pad_with(moves[0]) == &directional_pad;
}

std::optional<Robots> Entry::own_depth() const {
  if (layers.size() < 2 && moves.empty()) return std::nullopt;
  // A layer that is at fault may type nothing, so the innermost one that does is the guide.
  std::optional<Robots> depth;
  std::size_t above_innermost = 0;
  for (std::size_t i = layers.size(); i-- > 0;) {
    if (!depth && !label.empty()) depth = depth_for(layers[i].keys, label.size());
    if (const std::optional<Typing> typing = depth ? std::nullopt : typing_of(layers[i].keys))
      depth = typing->robots;
    if (i == 0) break;
    const std::size_t between = std::max(1UZ, layers_between(layers[i - 1].keys, layers[i].keys));
    above_innermost += between;
    if (depth) depth->count += between;
  }
  return depth.value_or(Robots{above_innermost});
}

std::vector<std::pair<std::size_t, std::size_t>> Entry::mismatches() const {
  std::vector<std::pair<std::size_t, std::size_t>> found;
  for (std::size_t i = 1; i < layers.size(); ++i) {
    if (layers_between(layers[i - 1].keys, layers[i].keys) > 0) continue;
    Chain arm(Robots{1}, Chain::Gap::crossable);
    arm.press(layers[i - 1].keys);
    const std::string_view typed = arm.pressed_by(1);
    found.emplace_back(i, std::ranges::mismatch(typed, layers[i].keys).in1 - typed.begin());
  }
  return found;
}

}  // namespace keypad
