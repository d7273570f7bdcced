#include "cli/explain/explain.hpp"
#include "input/code_reader.hpp"

namespace keypad::cli {
namespace {

constexpr std::size_t most_robots = 100'000;

struct Subject {
  Robots robots;
  Level<Integer> level;
  std::optional<Integer> presses;  // for the code, if there is one
};

/// "23 = 10+1+7+1+4": what each key of the route costs the person.
std::string itemised(Route route, const Subject& subject) {
  const Integer cost = cost_of(route, subject.level);
  constexpr int readable = 10'000;
  if (subject.robots.count == 0 || route.arrows().empty() || cost >= readable)
    return abridged(cost);
  std::string parts;
  for_each_move(route.keys(), [&](Move move) { parts += '+' + decimal(subject.level[move]); });
  return decimal(cost) + " = " + parts.substr(1);
}

std::string judge_rival(Route rival, Route taken, const Subject& subject) {
  const Integer extra = cost_of(rival, subject.level) - cost_of(taken, subject.level);
  if (extra == 0)
    return formatted("ties here, but loses from {} on",
                     parting(rival.keys(), taken.keys()).value_or(subject.robots));
  if (!subject.presses) return abridged(extra) + " more";
  return formatted("{} more: {} presses in place of {}", abridged(extra),
                   abridged(*subject.presses + extra), abridged(*subject.presses));
}

std::string explain_move(const Pad& pad, Move move, Word times, const Subject& subject) {
  std::vector routes(std::from_range, direct_routes(pad, move));
  const Route taken = routes.front();
  std::ranges::stable_sort(routes, {}, [&](Route route) {
    return std::pair(crosses_gap(pad, move, route), cost_of(route, subject.level));
  });

  std::string text;
  for (const Route route : routes) {
    std::string comment;
    if (crosses_gap(pad, move, route)) {
      comment = "ruled out: it crosses the gap";
    } else if (route == taken) {
      comment = itemised(route, subject) + ", taken";
      if (times > 1) comment += formatted(" {} times", times);
    } else {
      comment = itemised(route, subject) + ", " + judge_rival(route, taken, subject);
    }
    const std::string lead = formatted("{:<8}{:<8}", route == taken ? to_string(move) : "", route);
    const std::string line = wrapped(lead, comment, screen().columns);
    text += route == taken ? painted(Ink::good, line) : line;
  }
  return text;
}

std::string explain_keys(const std::string& from, const std::string& to, Robots robots) {
  const std::string keys = replaced(replaced(from + to, "V", "v"), "a", "A");
  const Move move{Key{keys[0]}, Key{keys[1]}};
  const Pad* const pad = pad_with(move);
  if (pad == nullptr) fail("{} and {} are not keys on one pad", quote(from), quote(to));
  return sentence("The routes from {} on the {} pad, with the person's presses for {}:", move,
                  pad->name(), robots) +
         explain_move(*pad, move, 1, {robots, level_at(robots), std::nullopt});
}

std::string explain_code(Code code, Robots robots) {
  const Integer length = presses(code, robots);
  const std::size_t columns = screen().columns;
  const auto block = [&](std::string_view text) { return wrapped("", text, columns) + '\n'; };
  const std::vector<Picture> pads{draw_pad("  numeric pad", numeric_pad),
                                  draw_pad("directional pad", directional_pad)};

  std::string text =
      block(formatted("{} with {} takes {} presses. Each key stands under the A that presses it.",
                      code, robots, length));
  text += draw_layers(code, robots, columns) + joined(arrange(pads, columns), "\n") + "\n\n";
  text += block("Every arm starts on A, and must never be over the gap (.).");
  text += block(
      robots.count == 0
          ? "The routes for each move on the door's pad, with their presses:"
          : "The routes for each move on the door's pad, with the person's presses. Each key of a "
            "route costs what it takes to bring robot 1 there from the key before: a repeat costs "
            "1, and < is the farthest from A, so it is best fetched first.");
  const Subject subject{robots, level_at(robots), length};
  code.for_each_distinct_move(
      [&](Move move, Word times) { text += explain_move(numeric_pad, move, times, subject); });
  return text;
}

Status run_explain(const Arguments& arguments) {
  const std::optional<Robots> robots = arguments.one_count(most_robots);
  const std::vector<std::string>& operands = arguments.operands;
  if (operands.size() == 2 && operands[0].size() == 1 && operands[1].size() == 1) {
    output::write(explain_keys(operands[0], operands[1], robots.value_or(part_1)));
  } else if (operands.size() > 1 || operands[0].find_first_of("<>^vV") != std::string::npos) {
    output::write(compare_routes(operands, robots));
  } else {
    output::write(explain_code(read_lone_code(operands[0]), robots.value_or(part_1)));
  }
  return Status::success;
}

}  // namespace

const Command explain_command{
    "explain",
    "Show what every layer presses for one code, and why each "
    "route beats its rivals; or compare routes.",
    {"CODE | KEY KEY | ROUTE...", Operands::Kind::code, 1, 16},
    {one_count_option},
    {{"keypad-solve explain 379A", "Why 3 to 7 is <<^^A and not ^^<<A"},
     {R"(keypad-solve explain "<vA" "v<A")", "Two routes side by side"},
     {"keypad-solve explain 3 7", "The routes for one move"},
     {"keypad-solve explain 029A --robots 25", "The layers nearest the door in part 2"}},
    run_explain};

}  // namespace keypad::cli
