#include "cli/replay/replay.hpp"

namespace keypad::cli {
namespace {

std::string presses(Word count) { return counted(count, "press", "presses"); }

std::string fault(std::string_view text) { return painted(Ink::bad, paragraph(text)); }

std::string describe_panic(const Verdict& verdict, const Panic& panic, Robots robots) {
  return fault(formatted("Panic at press {}: {} is sent {} from {}, {} of {} {} pad.", panic.press,
                         layer_name(panic.layer, robots), panic.arrow, panic.from,
                         panic.over_gap ? "over the gap" : "off the edge",
                         panic.layer == door_layer ? "the" : "its", pad_of(panic.layer).name())) +
         excerpt_with_caret(verdict.before_panic, verdict.from_panic) + '\n';
}

std::string describe_waste(const Verdict& verdict, const Waste& waste, Robots robots) {
  std::string text = fault(formatted("Legal but long: {}, where the fewest is {}.",
                                     presses(verdict.presses - verdict.left_over), verdict.fewest));
  text += sentence("The first waste is in door move {}, {}:", waste.door_move_index + 1,
                   waste.door_move.value_or(Move{}));
  for (const WastefulRoute& route : waste.routes) {
    text += paragraph(
        formatted("{} goes from {} by {}, which costs {} more than {}.",
                  layer_name(route.layer, robots), route.move, route.route,
                  presses(route.extra_presses), ordered_route(pad_of(route.layer), route.move)),
        "  ");
  }
  return text;
}

/// How many presses fewer than any legal ones a layer's routes take, if it has them all in hand.
Word saving(Layer layer, Key start, const Chain& loose, const WasteFinder& finder) {
  const std::string_view sent = loose.pressed_by(layer + 1);
  if (loose.is_lost(layer) || !sent.ends_with('A') ||
      loose.pressed_by(person_layer(loose.robots())).size() < loose.presses())
    return 0;
  const Word legal =
      finder.worth_of(layer, layer == door_layer ? start : Key::activate, loose.pressed_by(layer));
  return legal - std::min(legal, finder.worth_of(layer + 1, Key::activate, sent));
}

/// What the keys would go on to do if arms could pass over the gap.
std::string describe_crossings(const Panic& panic, Key start, const Chain& loose,
                               const WasteFinder& finder) {
  std::string text;
  for (Layer layer = person_layer(loose.robots()); layer-- > door_layer;) {
    const std::optional<Move>& move = loose.crossing(layer);
    if (!move) continue;
    const Word saved = saving(layer, start, loose, finder);
    const bool is_told = layer == panic.layer && panic.over_gap;
    if (is_told && layer != door_layer && saved == 0) continue;
    text += sentence(
        "{} {}.{}",
        is_told
            ? "That is on the move"
            : "Played on, " + layer_name(layer, loose.robots()) + " crosses the gap too, first on",
        *move,
        saved > 0 ? " Its routes take " + presses(saved) + " fewer than legal ones can." : "");
  }
  return text;
}

}  // namespace

bool write_heading(const Entry& entry) {
  output::write("Line ");
  output::write(std::to_string(entry.line));
  if (entry.layers.size() > 1)
    output::write(formatted(", a trace of {} layers", entry.layers.size()));
  if (entry.moves.size() == 1) {
    output::write(", the move " + to_string(entry.moves[0]));
  } else if (!entry.moves.empty()) {
    output::write(formatted(", {} moves from {} that make {}", entry.moves.size(), entry.start(),
                            entry.label));
  } else if (!entry.label.empty()) {
    output::write(", labelled ");
    output::write(entry.label);
  }
  output::write(":\n");
  if (entry.layers.size() == 1) return true;

  const auto mismatches = entry.mismatches();
  for (const auto& [index, agreeing] : mismatches) {
    const Sequence& inner = entry.layers[index];
    const Sequence& outer = entry.layers[index - 1];
    output::write(fault(
        formatted("The layer of {} keys on line {} is not what the layer of {} on line {} types: "
                  "they part at its key {}.",
                  inner.keys.size(), inner.line, outer.keys.size(), outer.line, agreeing + 1)));
  }
  return mismatches.empty();
}

void write_success(Word count, Robots robots) {
  // Sequences come by the thousand, and mostly with the same few lengths.
  static std::array<std::pair<std::pair<Word, std::size_t>, std::string>, 64> lines;
  auto& [figures, line] = lines[count % lines.size()];
  if (figures != std::pair<Word, std::size_t>(count, robots.count)) {
    figures = {count, robots.count};
    line = painted(Ink::good, sentence("Legal and shortest: {} with {}.", presses(count), robots));
  }
  output::write(line);
}

std::string describe_faults(const Verdict& verdict, const Entry& entry, const Chain& loose,
                            const Replay& strict) {
  const Robots robots = loose.robots();
  const std::string_view label = entry.label;
  std::string text;
  if (verdict.panic) text += describe_panic(verdict, *verdict.panic, robots);
  if (verdict.panic && !verdict.fits)
    text += describe_crossings(*verdict.panic, entry.start(), loose, strict.waste_finder());
  if (verdict.wrong_code) text += fault(formatted("Wrong code: the label says {}.", label));
  if (verdict.left_over == verdict.presses) {
    text += fault(formatted("Nothing reached the door: {} left over.", presses(verdict.left_over)));
  } else if (verdict.left_over > 0) {
    text += fault(
        formatted("Unfinished: {} left over after the last door key.", presses(verdict.left_over)));
  }
  if (verdict.waste && !verdict.wrong_code) text += describe_waste(verdict, *verdict.waste, robots);
  if (verdict.fits) {
    text += sentence("With {} it types {}: try --robots {}.", *verdict.fits,
                     label.empty() ? "a whole code" : label, verdict.fits->count);
  }
  return text;
}

std::string describe_guesses(const Entry& entry, std::optional<Robots> robots) {
  const Sequence& outer = entry.layers.front();
  std::string text;
  if (outer.last_line > outer.line && !outer.goes_on && entry.moves.empty())
    text += sentence("This takes lines {} to {} for one sequence.", outer.line, outer.last_line);
  if (robots && (entry.layers.size() > 1 || !entry.moves.empty()))
    text += sentence("This takes the longest layer for the person's, with {}.", *robots);
  return text;
}

std::string describe_unknown_form(const Entry& entry) {
  return '\n' +
         sentence(
             "Line {}: not understood, and so not judged. {}", entry.line,
             entry.is_directional()
                 ? "Its move is on a directional pad; 'keypad-solve explain' weighs such routes."
                 : "Its keys have no label, and type no whole code with any number of robots; give "
                   "their code, or --robots.");
}

}  // namespace keypad::cli
