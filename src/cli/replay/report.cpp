#include "cli/replay/report.hpp"

#include <fmt/format.h>

#include "cli/display/terminal.hpp"
#include "core/text.hpp"

namespace keypad::cli {
namespace {

std::string presses(Word count) { return counted(count, "press", "presses"); }

std::string fault(std::string_view text) { return painted(Ink::bad, paragraph(text)); }

std::string describe_panic(const Verdict& verdict, const Panic& panic, Robots robots) {
  return fault(fmt::format("Panic at press {}: {} is sent {} from {}, {} of {} {} pad.",
                           panic.press, layer_name(panic.layer, robots), symbol(panic.arrow),
                           symbol(panic.from), panic.over_gap ? "over the gap" : "off the edge",
                           panic.layer == door_layer ? "the" : "its", pad_of(panic.layer).name())) +
         excerpt_with_caret(verdict.before_panic, verdict.from_panic) + '\n';
}

std::string describe_waste(const Verdict& verdict, const Waste& waste, Robots robots) {
  std::string text =
      fault(fmt::format("Legal but long: {}, where the fewest is {}.",
                        presses(verdict.presses - verdict.left_over), verdict.fewest));
  text +=
      paragraph(fmt::format("The first waste is in door move {}, {}:", waste.door_move_index + 1,
                            to_string(waste.door_move.value_or(Move{}))));
  for (const WastefulRoute& route : waste.routes) {
    text += paragraph(fmt::format("{} goes from {} by {}, which costs {} more than {}.",
                                  layer_name(route.layer, robots), to_string(route.move),
                                  route.route, presses(route.extra_presses),
                                  ordered_route(pad_of(route.layer), route.move).keys()),
                      "  ");
  }
  return text;
}

}  // namespace

std::string describe(const Verdict& verdict, Robots robots, std::string_view label) {
  if (verdict.is_shortest()) {
    return painted(Ink::good, paragraph(fmt::format("Legal and shortest: {} with {}.",
                                                    presses(verdict.presses), to_string(robots))));
  }
  std::string text;
  if (verdict.panic) text += describe_panic(verdict, *verdict.panic, robots);
  if (verdict.wrong_code) text += fault(fmt::format("Wrong code: the label says {}.", label));
  if (verdict.left_over == verdict.presses) {
    text +=
        fault(fmt::format("Nothing reached the door: {} left over.", presses(verdict.left_over)));
  } else if (verdict.left_over > 0) {
    text += fault(fmt::format("Unfinished: {} left over after the last door key.",
                              presses(verdict.left_over)));
  }
  if (verdict.waste && !verdict.wrong_code) text += describe_waste(verdict, *verdict.waste, robots);
  if (verdict.fits) {
    text += paragraph(fmt::format("With {} it types {}: try --robots {}.", to_string(*verdict.fits),
                                  label.empty() ? "a whole code" : label, verdict.fits->count));
  }
  return text;
}

}  // namespace keypad::cli
