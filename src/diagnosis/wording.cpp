#include "diagnosis/wording.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "diagnosis/mistakes.hpp"

namespace keypad {
namespace {

std::string_view direction_name(char arrow) {
  constexpr std::array<std::string_view, 4> names{"left", "down", "up", "right"};
  return names[best_arrow_order.find(arrow)];
}

std::string habit_behind(const Replacement& route) {
  if (is_typo(route)) {
    return "has an entry with a wrong, missing or extra arrow. It should end each route on the key "
           "that it is meant for.";
  }
  if (crosses_gap(*route.pad, route.move, route.typed)) {
    return "crosses the gap. It should drop any route that passes over it, even for one step.";
  }
  if (zigzags(route.typed)) {
    return "zigzags. It should keep equal arrows together, since a repeated key costs one press.";
  }
  return formatted(
      "moves {0} before {1}. It should move {1} first, or try both orders at every level and keep "
      "the cheaper.",
      direction_name(route.typed.arrows().front()), direction_name(route.typed.arrows().back()));
}

}  // namespace

std::vector<Fault> faults_of(const Explanation& explanation, Robots meant) {
  std::vector<Fault> faults;
  const auto moves_for = [&](const std::string& habit) -> std::vector<std::string>& {
    const auto known = std::ranges::find(faults, habit, &Fault::habit);
    return (known != faults.end() ? *known : faults.emplace_back(Fault{habit, {}})).moves;
  };
  for (const Replacement& route : explanation.routes) {
    moves_for(habit_behind(route))
        .push_back(formatted("{} pad, {}: {}{} in place of {}", route.pad->name(),
                             to_string(route.move), route.typed.keys(),
                             route.has_twin ? ", or a route of the same cost," : "",
                             route.best().keys()));
  }
  for (const auto& [move, extra] : explanation.miscounts) {
    moves_for("gets the cost of a move wrong. Look at its entry.")
        .push_back(formatted("numeric pad, {}: costs {} {} too {}", to_string(move),
                             decimal(abs(extra)), abs(extra) == 1 ? "press" : "presses",
                             extra > 0 ? "many" : "few"));
  }
  if (explanation.robots != meant) {
    moves_for(formatted(
        "runs {} where it should run {}. Count only the robots on directional pads: not the door's "
        "robot, and not the person.",
        to_string(explanation.robots), meant.count));
  }
  if (explanation.example) moves_for("reads the example's codes. It should read your input.");
  if (explanation.wrap_bits) {
    moves_for(formatted("wraps round at {} bits. It should keep counts and totals in {}.",
                        *explanation.wrap_bits,
                        explanation.wrap_bits == 32U ? "64 bits or more" : "big integers"));
  }
  if (!explanation.kind.empty()) {
    moves_for(formatted("{}. It should {}.", explanation.habit, explanation.remedy));
  }
  return faults;
}

}  // namespace keypad
