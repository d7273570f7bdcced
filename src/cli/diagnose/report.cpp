#include "cli/diagnose/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/display/terminal.hpp"
#include "core/text.hpp"

namespace keypad::cli {
namespace {

std::string bullet(std::string_view text) { return paragraph(text, "  - "); }
std::string detail(std::string_view text) { return paragraph(text, "    "); }
std::string note(std::string_view text) { return paragraph(text, "  "); }

std::string_view direction_name(char arrow) {
  switch (Key{arrow}) {
    case Key::left:
      return "left";
    case Key::right:
      return "right";
    case Key::up:
      return "up";
    default:
      return "down";
  }
}

/// What a solver does and should do. Routes with the same habit are reported together.
std::string habit_behind(const Replacement& route, bool searches_door) {
  if (searches_door && route.pad == &numeric_pad) {
    return "searches the door's pad correctly, but is misled there by those routes.";
  }
  if (crosses_gap(*route.pad, route.move, route.typed)) {
    return "crosses the gap. It should drop any route that passes over it, even for one step.";
  }
  if (zigzags(route.typed)) {
    return "zigzags. It should keep equal arrows together, since a repeated key costs one press.";
  }
  return fmt::format(
      "moves {0} before {1}. It should move {1} first, or try both orders at every level and keep "
      "the cheaper.",
      direction_name(route.typed.arrows().front()), direction_name(route.typed.arrows().back()));
}

std::string describe_routes(const Explanation& explanation) {
  std::vector<std::pair<std::string, std::string>> habits;
  for (const Replacement& route : explanation.routes) {
    const std::string habit = habit_behind(route, explanation.searches_door);
    auto known = std::ranges::find(habits, habit, &decltype(habits)::value_type::first);
    if (known == habits.end()) known = habits.insert(known, {habit, ""});
    known->second +=
        detail(fmt::format("{} pad, {}: {} in place of {}", route.pad->name(),
                           to_string(route.move), route.typed.keys(), route.best().keys()));
  }
  std::string text;
  for (const auto& [habit, routes] : habits) text += bullet(habit) + routes;
  return text;
}

std::string_view why_hidden(const Explanation& explanation) {
  if (explanation.example) return "On the example itself, this mistake cannot show.";
  if (!explanation.passes_example)
    return "The example shows this too: try your solver on its part 1.";
  if (explanation.routes.empty() && explanation.wrap_bits) {
    return "The example hides this: its part 1 total is too small to wrap.";
  }
  if (explanation.routes.empty()) {
    return "The example hides this if only one part's count is wrong: the puzzle gives no total "
           "for part 2.";
  }
  if (explanation.test.robots.count > part_1.count) {
    return "The example hides this: with 2 robots these routes tie with the right ones, and the "
           "puzzle gives no total for part 2.";
  }
  return "The example hides this: its five codes make only a few of the moves, and its part 1 "
         "total comes out right.";
}

std::string wrong_outcome(const Explanation& explanation) {
  if (!explanation.routes.empty()) return "those routes give " + decimal(explanation.test.wrong);
  if (explanation.example) return "this solver would not notice the new input";
  return "this mistake gives " + decimal(explanation.test.wrong);
}

std::string describe(const Explanation& explanation, Robots meant) {
  std::string text = describe_routes(explanation);
  if (explanation.robots != meant) {
    text += bullet(fmt::format(
        "runs {} where it should run {}. Count only the robots on directional pads: not the door's "
        "robot, and not the person.",
        to_string(explanation.robots), meant.count));
  }
  if (explanation.example) text += bullet("reads the example's codes. It should read your input.");
  if (explanation.wrap_bits) {
    text += bullet(fmt::format("wraps round at {} bits. It should keep counts and totals in {}.",
                               *explanation.wrap_bits,
                               explanation.wrap_bits == 32U ? "64 bits or more" : "big integers"));
  }
  text += note(why_hidden(explanation));

  const TestCase& test = explanation.test;
  if (test.code.empty()) return text;
  return text +
         note(fmt::format("To test: {} with {} takes {} presses; {}.", test.code,
                          to_string(test.robots), decimal(test.right), wrong_outcome(explanation)));
}

std::string describe(const OtherMistake& mistake) {
  std::string text = bullet(fmt::format("{}. It should {}.", mistake.habit, mistake.remedy));
  text += note(mistake.passes_example
                   ? "The example hides this: its part 1 total comes out right."
                   : "The example can show this too: try your solver on its part 1.");
  const TestCase& test = mistake.test;
  if (test.code.empty()) return text;
  return text +
         note(fmt::format("To test: {} alone with {} totals {}; this mistake gives {}.", test.code,
                          to_string(test.robots), decimal(test.right), decimal(test.wrong)));
}

std::string next_steps() {
  return paragraph("No known mistake gives this number. To narrow it down:") +
         bullet(
             "'keypad-solve FILE --per-code' shows each code's presses, to compare with yours.") +
         bullet("'keypad-solve replay' checks a key sequence that your solver prints.") +
         bullet("'keypad-solve judge -- YOUR_SOLVER' finds one code that it gets wrong.");
}

}  // namespace

std::string headline(const Diagnosis& diagnosis, const Integer& answer) {
  const bool right = diagnosis.direction == Diagnosis::Direction::right;
  const bool high = diagnosis.direction == Diagnosis::Direction::high;
  return painted(right ? Ink::good : Ink::bad,
                 paragraph(fmt::format("{} is {} for {}.", abridged(answer),
                                       right  ? "right"
                                       : high ? "too high"
                                              : "too low",
                                       to_string(diagnosis.robots))));
}

std::string describe(const Diagnosis& diagnosis, const Integer& answer) {
  std::string text = headline(diagnosis, answer);
  if (diagnosis.direction == Diagnosis::Direction::right) return text;
  if (!diagnosis.is_explained()) return text + '\n' + next_steps();

  std::string_view opening = "\nIt is consistent with a solver that:\n";
  const auto add = [&](const std::string& description) {
    text.append(opening).append(description);
    opening = "\nIt is also consistent with a solver that:\n";
  };
  // The other mistakes are single ones, and so simpler than any mixture.
  for (const OtherMistake& mistake : diagnosis.others) add(describe(mistake));
  for (const Explanation& explanation : diagnosis.explanations) {
    add(describe(explanation, diagnosis.robots));
  }
  return text;
}

}  // namespace keypad::cli
