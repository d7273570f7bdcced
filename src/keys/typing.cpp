#include "keys/typing.hpp"

#include <algorithm>

#include "keypad/chain.hpp"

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

}  // namespace keypad
