// Keys show the route that was typed for each move at each layer: each `A` ends one.
#include "core/limits.hpp"
#include "evidence/paste.hpp"
#include "evidence/table.hpp"
#include "keys/paste.hpp"

namespace keypad {
namespace {

using Layers = std::vector<std::string>;  // the outermost first, and last the code

/// Each next layer is what the arm presses; or, if `as_pasted`, what the paste says that it should.
Layers layers_down_to(const std::string& code, const Entry& entry, bool as_pasted) {
  for (Layers layers{entry.layers.front().keys}; layers.back().ends_with('A');) {
    const auto presses = static_cast<std::size_t>(std::ranges::count(layers.back(), 'A'));
    if (presses == code.size()) {
      layers.push_back(code);
      return layers;
    }
    const auto pasted = std::ranges::find(entry.layers, presses,
                                          [](const Sequence& layer) { return layer.keys.size(); });
    const auto next =
        as_pasted && pasted != entry.layers.end() ? pasted->keys : next_layer(layers.back());
    if (!next || next->size() >= layers.back().size()) break;
    layers.push_back(*next);
  }
  return {};
}

/// Returns whether a route is at fault: it is illegal, or dearer than the best at its own layer in
/// a chain of at least `fewest`.
bool take_routes(const Layers& layers, Robots fewest, const std::string& place, Paste& paste) {
  bool has_fault = false;
  const auto note = [](Replacements& list, const Replacement& route) {
    if (entry_for(route, list) == nullptr) list.push_back(route);
  };
  for (std::size_t depth = 0; depth + 1 < layers.size(); ++depth) {
    const Pad& pad = depth + 2 == layers.size() ? numeric_pad : directional_pad;
    const Level<Integer> level =
        level_at(Robots{depth + std::max(fewest.count + 2, layers.size()) - layers.size()});
    std::set<std::string> seen;
    std::string_view sent = layers[depth];
    for_each_move(layers[depth + 1], [&](Move move) {
      const std::string_view keys = sent.substr(0, sent.find('A') + 1);
      sent.remove_prefix(keys.size());
      if (keys.size() > Route::most_keys || !seen.insert(to_string(move).append(keys)).second)
        return;
      const Replacement route{&pad, move, Route(keys), false, false, place};
      const bool is_fault =
          !is_legal(route) || cost_of(route.typed, level) > cost_of(route.best(), level);
      if (is_fault) note(paste.faults, route);
      if (route.typed != route.best()) note(paste.routes, route);
      has_fault = has_fault || is_fault;
    });
  }
  return has_fault;
}

/// Returns whether the keys were made for that code, well or badly.
bool examine(const Entry& entry, const std::string& code, std::string_view file, Paste& paste) {
  const std::optional<Typing> typing = typing_of(entry.layers.front().keys);
  const bool types_it = typing && typing->typed == code;
  if (typing && typing->is_code() && !types_it && entry.mismatches().empty()) {
    paste.flaws.push_back({entry.line, formatted("The keys for {} type {}.", code, typing->typed)});
    return false;
  }
  const Layers layers = layers_down_to(code, entry, !types_it);
  const std::string place =
      file.empty() ? "its keys for " + code : formatted("{}:{}", escaped(file), entry.line);
  // A list of moves need not go out to the person.
  if (take_routes(layers, entry.moves.empty() ? Robots{} : part_1, place, paste)) return true;

  Chain arms(Robots{types_it ? typing->robots.count : 0});
  arms.press(entry.layers.front().keys);
  if (!types_it || arms.panic()) {
    paste.flaws.push_back({entry.line, formatted("The keys for {} do not type it.", code)});
  } else if (!entry.mismatches().empty()) {
    paste.flaws.push_back(
        {entry.line, formatted("The layers for {} do not type one another.", code)});
  }
  return types_it;
}

/// Keys that are too many to hold have been played at the count expected, and are only counted.
Word length_of_streamed(const Entry& entry, PasteReader& reader, Paste& paste) {
  Word length = entry.layers.front().keys.size();
  for (std::string_view more; !(more = reader.more_keys()).empty();) length += more.size();
  const Chain& arms = reader.streamed();
  if (!arms.ends_a_code() || (!entry.label.empty() && entry.label != arms.last_typed())) {
    paste.left.push_back({entry.line, "keys that are too many to examine"});
  } else if (arms.panic()) {
    paste.flaws.push_back({entry.line, "The keys cross the gap."});
  }
  return length;
}

void note_lines_of_moves(const Entry& entry, Paste& paste) {
  const std::uint64_t last =
      std::max(entry.layers.front().last_line, entry.layers.back().last_line);
  for (std::uint64_t line = entry.line; line <= last; ++line) paste.lines_of_moves.insert(line);
}

Robots count_meant(const Entry& entry) {
  if (!entry.moves.empty()) return entry.own_depth().value_or(part_1);
  return entry.layers.front().goes_on ? part_2 : part_1;
}

}  // namespace

void read_keys(Cursor& cursor, std::optional<Robots> robots, Paste& paste) {
  PasteReader reader(cursor, robots.value_or(part_1));
  for (Entry entry; reader.next(entry);) {
    if (entry.layers.empty()) continue;
    const Sequence& outer = entry.layers.front();
    const Word length =
        outer.goes_on ? length_of_streamed(entry, reader, paste) : outer.keys.size();
    if (!entry.moves.empty()) note_lines_of_moves(entry, paste);
    Typing meant{{}, entry.label};
    if (meant.typed.empty())
      meant.typed = outer.goes_on ? reader.streamed().last_typed()
                                  : typing_of(entry.layers.back().keys).value_or(meant).typed;
    if (!meant.is_code() || entry.is_directional() || entry.start() != Key::activate ||
        meant.typed.size() > Code::word_digits + 1) {
      paste.left.push_back({entry.line, "keys that are for no whole code"});
      continue;
    }
    const std::string& code = meant.typed;
    paste.code_on_line[entry.line] = code;
    for (const Sequence& layer : entry.layers) {
      paste.code_on_line[layer.line] = code;
      paste.lengths_by_code[code].insert(layer.goes_on ? length : layer.keys.size());
    }
    if (!outer.goes_on && !examine(entry, code, cursor.name(), paste)) continue;
    if (paste.claims.size() == limits::pasted_figures)
      fail("{}: {}", escaped(cursor.name()),
           limits::past(limits::pasted_figures, "figures for codes"));

    Claim& claim = paste.claims.emplace_back(Claim::of(Puzzle::of(Code::parse(code)),
                                                       robots.value_or(count_meant(entry)),
                                                       Claim::Measure::presses));
    claim.numeral.value = to_integer(length);
    claim.text = std::to_string(length);
  }
}

}  // namespace keypad
