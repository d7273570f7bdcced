#include "judge/record.hpp"

#include "core/limits.hpp"

namespace keypad::judge {
namespace {

constexpr std::size_t most_diagnosed = 4;

/// What speaks for a number as a part's total, the strongest first.
enum class Ground { labelled, right, near, far, constant };

struct Contender {
  Ground ground;
  double doubt;  // among those on the same ground
  std::size_t part;
  const Number* number;
  bool follows;
};

/// Whether the words before a number call it that part's total, and nothing gainsays them.
bool is_called_total(const Number& number, std::size_t index, const Run& run, const Parts& parts) {
  if (&number == &run.numbers.back() && is_within(3, number.value(), run.rights[index]) &&
      is_in(" answer result solution total ", number.place.caption))
    return true;
  if (number.place.label != parts[index]) return false;
  // One of another part's size has kept the wrong label, unless that part has a label too.
  for (std::size_t other = 0; other < parts.size(); ++other) {
    const auto label = [](const Number& each) { return each.place.label; };
    if (is_within(2, number.value(), run.rights[other]) &&
        !contains(run.numbers, parts[other], label))
      return false;
  }
  return true;
}

bool has_one_for_each_code(const Run& run, const Place& place) {
  const auto is_alike = [&](const Number& each) { return each.place.is_like(place); };
  return std::ranges::count_if(run.numbers, is_alike) >= std::ssize(run.trial);
}

/// Nothing for a number that cannot be the total of that part.
std::optional<Contender> contender(const Number& number, std::size_t index, const Comparison& runs,
                                   const Parts& parts) {
  const Robots part = parts[index];
  const Integer& value = number.value();
  const Integer& right = runs.first.rights[index];
  const bool is_labelled = is_called_total(number, index, runs.first, parts);
  const auto value_in = [&](const Run* run) {
    return run->total_at(number.place, run->rights[index]);
  };
  const auto on = [&](Ground ground, double doubt, bool follows = true) {
    return Contender{is_labelled ? Ground::labelled : ground, doubt, index, &number, follows};
  };

  if (number.is(right)) return on(Ground::right, -1);
  if (!is_labelled && (runs.other == nullptr || contains(runs.first.rights, value)))
    return std::nullopt;
  if (runs.other == nullptr) return on(Ground::labelled, 0, false);

  const std::optional<Integer> other = value_in(runs.other);
  if (!other) return std::nullopt;

  const double distance =
      std::max(ratio_between(value, right), ratio_between(*other, runs.other->rights[index]));
  // A stub may be 0, but a labelled day or year is no rival to a right number.
  if (*other == value && is_labelled && abs(value) < 10'000)
    return Contender{Ground::constant, 0, index, &number, false};
  if (*other == value) {
    if (!is_labelled && (distance >= 2 || !runs.first.ended_well())) return std::nullopt;
    return on(Ground::constant, 100 + distance, false);
  }
  // One that changes by itself is a time or a process id, unless it stays very near.
  const bool is_steady = value_in(runs.again) == value;
  if (!is_steady && distance > 0.2) return std::nullopt;
  // A number for one code goes wherever that code goes.
  const bool keeps_to_order = value_in(runs.reordered) == value;
  const bool is_for_a_code = !keeps_to_order && is_steady && runs.reordered->printed(value);
  if (is_for_a_code && !is_labelled) return std::nullopt;
  if (is_for_a_code && has_one_for_each_code(runs.first, number.place))
    return Contender{Ground::far, distance, index, &number, true};
  const double doubt =
      distance + (keeps_to_order ? 0 : 0.7) + (number.heading.value_or(part) == part ? 0 : 2);
  return on(doubt < 3.5 ? Ground::near : Ground::far, doubt);
}

/// A number of another size is still a total if some mistake gives it, as wrapping round does.
bool is_explained(const Number& number, const Comparison& runs, Robots robots) {
  const std::array<Observation, 2> seen{
      {{Puzzle::of(runs.first.trial), number.value()},
       {Puzzle::of(runs.other->trial), runs.other->total_at(number.place, 0).value_or(0)}}};
  if (robots.count > limits::diagnosed_robots) return false;
  const Diagnosis diagnosis = diagnose(seen, robots);
  return diagnosis.is_explained() && diagnosis.ranked()[0]->kind != "presses-only";
}

}  // namespace

std::size_t found_in(const Places& places) {
  return filtered(places, [](const auto& place) { return place.has_value(); }).size();
}

Places find_totals(const Comparison& runs, const Parts& parts) {
  const auto of_example =
      mapped(parts, [](Robots part) { return total(Puzzle::example().tally, part); });
  std::vector<Contender> contenders;
  for (const Number& number : std::views::reverse(runs.first.numbers)) {
    if (number.is_keys || contains(of_example, number.value())) continue;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      if (const auto found = contender(number, part, runs, parts)) contenders.push_back(*found);
    }
  }
  std::ranges::stable_sort(
      contenders, {}, [](const Contender& each) { return std::pair(each.ground, each.doubt); });

  Places places(parts.size());
  std::vector<const Contender*> chosen;
  std::size_t diagnosed = 0;
  for (const Contender& each : contenders) {
    const auto is_in_the_way = [&](const Contender* earlier) {
      return earlier->part == each.part ||
             (each.ground > Ground::right && earlier->number->value() == each.number->value());
    };
    if (std::ranges::any_of(chosen, is_in_the_way)) continue;
    const bool is_all_there_is =
        parts.size() == 1 && each.number == &runs.first.numbers.back() && runs.first.ended_well();
    if (each.ground == Ground::far && !is_all_there_is &&
        (abs(each.number->value()) < 100 || ++diagnosed > most_diagnosed ||
         !is_explained(*each.number, runs, parts[each.part])))
      continue;
    chosen.push_back(&each);
    // A label with a wrong number holds its part back until there are runs to compare.
    if (each.follows || runs.other != nullptr) places[each.part] = each.number->place;
  }
  return std::ranges::any_of(chosen, &Contender::follows) ? places : Places(parts.size());
}

}  // namespace keypad::judge
