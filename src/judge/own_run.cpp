#include "judge/exam.hpp"

#include "core/limits.hpp"

namespace keypad::judge {
namespace {

constexpr std::size_t most_suspects = 3;

/// A rarer mistake may give a total of part 1 by chance, for codes that the solver never read.
constexpr Rarity beyond_chance = 4;

/// `rights` are the totals that are right for something, and so are not wrong for anything.
std::optional<OwnTotal> wrong_total(const Run& run, const Record& record, OwnTotal total,
                                    const std::vector<Integer>& rights, bool is_followed) {
  const Robots part = record.parts[total.part];
  std::vector<const Number*> numbers = likely_totals(run, part, {&total.codes, 1}, a_robot_away);
  const std::optional<Place>& place = record.places[total.part];
  std::erase_if(numbers, [&](const Number* number) {
    const Integer& value = number->value();
    const auto has_it = [&](const Run& other) { return other.printed(value); };
    return !number->numeral.is_exact() || contains(rights, value) ||
           (is_followed && std::ranges::all_of(record.runs, has_it)) ||
           (place ? !place->is_like(number->place) || place->from_end != number->place.from_end
                  : record.has_a_total());
  });
  if (numbers.empty() || part.count > limits::diagnosed_robots) return std::nullopt;
  numbers.resize(std::min(numbers.size(), most_suspects));
  for (const Number* const number : numbers) {
    total.number = number->value();
    const Diagnosis diagnosis = diagnose(Puzzle::of(total.codes), total.number, part);
    const bool is_explained = diagnosis.is_explained() && !diagnosis.ranked()[0]->example &&
                              (is_followed || total.number > 1'000'000'000 ||
                               diagnosis.ranked()[0]->rarity <= beyond_chance);
    const bool is_surely_a_total =
        place || number->place.label || (number == &run.numbers.back() && run.ended_well());
    if (is_explained || (is_followed && is_surely_a_total)) {
      total.fault = diagnosis;
      return total;
    }
  }
  total.number = numbers[0]->numeral.value;
  return is_within(2, total.number, total_of(total.codes, part)) ? std::optional(total)
                                                                 : std::nullopt;
}

bool has_printed(const Run& run, const OwnTotal& right) {
  // The message of a failed assertion holds the example's right total too.
  if (right.is_example && !run.ended_well() && !run.timed_out()) return false;
  return run.printed_about(right.number);
}

}  // namespace

std::vector<const Number*> likely_totals(const Run& run, Robots part, std::span<const Trial> inputs,
                                         double within) {
  const auto rights = mapped(inputs, [&](const Trial& input) { return total_of(input, part); });
  const Integer of_example = total(Puzzle::example().tally, part);
  std::vector<const Number*> found;
  for (const Number& number : std::views::reverse(run.numbers)) {
    const Integer& value = number.value();
    const auto is_near = [&](const Integer& right) {
      return ratio_between(value, right) < within && value > 0;
    };
    if (number.is_keys || (value == of_example && !contains(rights, value))) continue;
    if (number.place.label ? number.place.label == part || contains(rights, value)
                           : std::ranges::any_of(rights, is_near))
      found.push_back(&number);
  }
  return found;
}

std::vector<OwnTotal> own_totals(const Run& run, const Record& record, std::vector<Trial> sets,
                                 bool is_followed) {
  const Trial example = Puzzle::example().codes();
  if (!is_followed) sets.push_back(example);
  std::vector<Integer> rights;
  for (const Robots part : record.parts) {
    rights.push_back(total_of(example, part));
    for (const Trial& set : sets) rights.push_back(total_of(set, part));
  }

  std::vector<OwnTotal> totals;
  for (std::size_t part = 0; part < record.parts.size(); ++part) {
    std::vector<OwnTotal> wrong;
    const std::size_t before = totals.size();
    for (const Trial& set : sets) {
      const OwnTotal total{part, set, total_of(set, record.parts[part]), false, set == example};
      if (has_printed(run, total)) {
        totals.emplace_back(total).is_right = true;
      } else if (totals.size() == before && wrong.size() < most_suspects &&
                 (is_followed || !record.has_a_total())) {
        if (const auto found = wrong_total(run, record, total, rights, is_followed))
          wrong.push_back(*found);
      }
    }
    if (totals.size() > before && !totals[before].is_example) continue;
    if (const OwnTotal* const tied = first_that(wrong, &OwnTotal::is_wrong)) {
      totals.push_back(*tied);
    } else if (!wrong.empty() && sets.size() <= 2 && !wrong[0].is_example) {
      totals.push_back(wrong[0]);
    }
  }
  return totals;
}

std::optional<Diagnosis> fault_in_figures(const Run& run, const Parts& parts) {
  const Robots robots = parts.front();
  if (robots.count > limits::diagnosed_robots) return std::nullopt;
  const Paste paste =
      paste_if_any(run.text(), "", parts.size() == 1 ? std::optional(robots) : std::nullopt);
  for (Diagnosis& diagnosis : diagnose_each_count(paste.evidence(), robots)) {
    // A debugging figure may be some other layer's length, so only routes are held against it.
    if (!diagnosis.is_explained() || diagnosis.direction == Diagnosis::Direction::right) continue;
    const Explanation& best = *diagnosis.ranked()[0];
    if (best.routes.empty() || best.robots != best.meant || !contains(parts, best.meant)) continue;
    diagnosis.codes = paste.wrong_codes(best.meant);
    if (!diagnosis.codes.empty()) return diagnosis;
  }
  return std::nullopt;
}

}  // namespace keypad::judge
