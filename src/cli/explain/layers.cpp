#include "cli/explain/explain.hpp"

#include "keypad/chain.hpp"

namespace keypad::cli {
namespace {

constexpr std::size_t label_width = 18;
constexpr Layer highest_drawn = 4;

/// One row for each layer, the door's first, all equally long.
using Block = std::vector<std::string>;

void extend(Block& block, const Block& more) {
  block.resize(more.size());
  for (Layer layer = 0; layer < more.size(); ++layer) block[layer] += more[layer];
}

/// A move by `layer`, with the keys that the layers up to `top` press to make it. Its own key
/// stands last, under the `A` that presses it.
Block draw_move(Move move, Layer layer, Layer top) {
  Block block;
  if (layer < top) {
    for_each_move(ordered_route(pad_of(layer), move).keys(),
                  [&](Move part) { extend(block, draw_move(part, layer + 1, top)); });
  }
  const std::size_t width = block.empty() ? 1 : block.front().size();
  block.insert(block.begin(), std::string(width - 1, ' ') + symbol(move.to));
  return block;
}

/// As many layers as fit, but at least the one that steers the door's robot.
Layer top_layer(Code code, Robots robots, std::size_t room) {
  for (Layer top = std::min(person_layer(robots), highest_drawn);; --top) {
    bool fits = true;
    code.for_each_distinct_move([&](Move move, Word /*times*/) {
      fits = fits && draw_move(move, door_layer, top).front().size() <= room;
    });
    if (fits || top == 1) return top;
  }
}

std::string labelled(Layer layer, Robots robots, std::string_view text) {
  return formatted("{:<{}}{}\n", layer_name(layer, robots), label_width, text);
}

std::string list_lengths(Code code, Robots robots, Layer top) {
  constexpr std::size_t each_end = 3;
  const Layer person = person_layer(robots);
  std::string text;
  for (Layer layer = person; layer > top; --layer) {
    if (person - layer == each_end && layer > top + each_end + 1) {
      text += formatted("... robots {} to {} ...\n", layer, top + each_end + 1);
      layer = top + each_end;
    }
    text += labelled(layer, robots, abridged(presses(code, Robots{layer - 1})) + " presses");
  }
  return text.empty() ? text : text + '\n';
}

}  // namespace

std::string draw_layers(Code code, Robots robots, std::size_t columns) {
  const std::size_t room = columns - std::min(columns, label_width);
  const Layer top = top_layer(code, robots, room);

  std::vector<Block> lines;
  code.for_each_move([&](Move move) {
    const Block block = draw_move(move, door_layer, top);
    if (lines.empty() || lines.back().front().size() + block.front().size() > room) {
      lines.emplace_back();
    }
    extend(lines.back(), block);
  });

  std::string text = list_lengths(code, robots, top);
  for (const Block& line : lines) {
    for (Layer layer = top; layer > door_layer; --layer)
      text += labelled(layer, robots, line[layer]);
    text += labelled(door_layer, robots, painted(Ink::accent, line[door_layer])) + '\n';
  }
  return text;
}

}  // namespace keypad::cli
