#include "cli/explain/explain.hpp"
#include "input/code_reader.hpp"

namespace keypad::cli {
namespace {

constexpr std::size_t most_robots = 100'000;
constexpr std::array options{one_count_option};
constexpr std::array examples{
    Example{"keypad-solve explain 379A", "Why 3 to 7 is <<^^A and not ^^<<A"},
    Example{R"(keypad-solve explain "<vA" "v<A")", "Two routes side by side"},
    Example{"keypad-solve explain 3 7", "The routes for one move"},
    Example{"keypad-solve explain 029A --robots 25", "The layers nearest the door in part 2"},
};

struct Subject {
  Robots robots;
  Level<Integer> level;
  std::optional<Integer> presses;  // for the code, if there is one
  std::size_t columns;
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
  const RouteChoices direct = direct_routes(pad, move);
  std::vector<Route> routes(direct.begin(), direct.end());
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
    const std::string line = wrapped(lead, comment, subject.columns);
    text += route == taken ? painted(Ink::good, line) : line;
  }
  return text;
}

/// Two single keys are a move. Nothing for anything else.
std::optional<std::string> explain_keys(const std::vector<std::string>& operands, Robots robots) {
  if (operands.size() != 2 || operands[0].size() != 1 || operands[1].size() != 1)
    return std::nullopt;
  const std::string keys = replaced(replaced(operands[0] + operands[1], "V", "v"), "a", "A");
  const Move move{Key{keys[0]}, Key{keys[1]}};
  const Pad* const pad = pad_with(move);
  if (pad == nullptr)
    throw Error(quote(operands[0]) + " and " + quote(operands[1]) + " are not keys on one pad");
  return sentence("The routes from {} on the {} pad, with the person's presses for {}:", move,
                  pad->name(), robots) +
         explain_move(*pad, move, 1, {robots, level_at(robots), std::nullopt, screen().columns});
}

Status run(const Arguments& arguments) {
  const Robots robots = arguments.one_count(most_robots).value_or(part_1);
  if (const std::optional<std::string> move = explain_keys(arguments.operands, robots)) {
    output::write(*move);
    return Status::success;
  }
  const std::string& first = arguments.operands.front();
  if (arguments.operands.size() > 1 || first.find_first_of("<>^vV") != std::string::npos) {
    output::write(compare_routes(arguments.operands, arguments.one_count(most_robots)));
    return Status::success;
  }
  const Code code = read_lone_code(first);
  const Integer length = presses(code, robots);
  const Subject subject{robots, level_at(robots), length, screen().columns};
  const auto say = [&](std::string_view text) {
    output::write(wrapped("", text, subject.columns) + '\n');
  };

  say(formatted("{} with {} takes {} presses. Each key stands under the A that presses it.", code,
                robots, length));
  output::write(draw_layers(code, robots, subject.columns));

  const std::vector<Picture> pads{draw_pad("  numeric pad", numeric_pad),
                                  draw_pad("directional pad", directional_pad)};
  for (const std::string& line : arrange(pads, subject.columns)) output::write(line + '\n');
  output::write("\n");
  say("Every arm starts on A, and must never be over the gap (.).");

  say(robots.count == 0
          ? "The routes for each move on the door's pad, with their presses:"
          : "The routes for each move on the door's pad, with the person's presses. Each key of a "
            "route costs what it takes to bring robot 1 there from the key before: a repeat costs "
            "1, and < is the farthest from A, so it is best fetched first.");
  code.for_each_distinct_move([&](Move move, Word times) {
    output::write(explain_move(numeric_pad, move, times, subject));
  });
  return Status::success;
}

}  // namespace

constinit const Command explain_command{"explain",
                                        "Show what every layer presses for one code, and why each "
                                        "route beats its rivals; or compare routes.",
                                        {"CODE | KEY KEY | ROUTE...", Operands::Kind::code, 1, 16},
                                        options,
                                        examples,
                                        run};

}  // namespace keypad::cli
