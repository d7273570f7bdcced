#include "cli/judge/totals.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "keypad/diagnosis.hpp"

namespace keypad::cli {
namespace {

// Doubts are in powers of ten, since the main one is how far a number lies from the right total.
constexpr double most_doubt = 1.5;
constexpr double unexplained = 100;
constexpr std::size_t most_diagnosed = 4;

double distance(const Integer& number, const Integer& right) {
  return ratio_between(number, right) / std::log(10);
}

struct Claim {
  double doubt;
  std::size_t order;
  std::size_t part;
  Slot slot;
  bool varies;
};

/// Nothing for a number that cannot be the total of that part.
std::optional<Claim> claim_of(const Slot& slot, std::size_t part, Robots robots,
                              const Comparison& runs) {
  const auto value_in = [&](const Attempt& attempt) -> std::optional<Integer> {
    const auto found = attempt.numbers.find(slot);
    return found == attempt.numbers.end() ? std::nullopt : std::optional(found->second.value);
  };
  const Attempt::Number& number = runs.first.numbers.at(slot);
  const std::optional<Integer> other = value_in(runs.other);
  if (!other) return std::nullopt;
  const bool varies = *other != number.value;
  const bool keeps_to_order = value_in(runs.reordered) == number.value;
  const bool repeats = value_in(runs.again) == number.value;
  double doubt = std::max(distance(number.value, runs.first.right[part]),
                          distance(*other, runs.other.right[part]));

  // A number for one code goes wherever that code goes.
  if (repeats && !keeps_to_order && runs.reordered.printed(number.value)) return std::nullopt;
  // One that changes by itself is a time or an address, unless it is very near.
  if (!repeats && doubt > std::log10(1.5)) return std::nullopt;

  const int label = robots == part_1 ? 1 : robots == part_2 ? 2 : 0;
  if (label != 0 && number.part_label == label) {
    doubt = std::min(doubt, most_doubt) - 1;
  } else if (!varies) {
    doubt += unexplained;
  } else if (label != 0 && number.part_label != 0) {
    doubt += 1;
  }
  return Claim{doubt + (keeps_to_order ? 0 : 0.3) + (varies ? 0 : 0.9), number.order, part, slot,
               varies};
}

/// For the parts that have no slot. Those that vary come first, and then the least doubtful.
std::vector<Claim> claims_for(const TotalSlots& slots, const Comparison& runs,
                              const std::vector<Part>& parts) {
  std::vector<Claim> claims;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    for (const auto& entry : runs.first.numbers) {
      if (slots[part]) break;
      if (auto claim = claim_of(entry.first, part, parts[part].robots, runs))
        claims.push_back(*claim);
    }
  }
  std::ranges::sort(claims, {}, [](const Claim& claim) {
    return std::tuple(!claim.varies, claim.doubt, ~claim.order);
  });
  return claims;
}

bool is_another_total(const Claim& claim, const TotalSlots& slots, const Attempt& attempt) {
  const Attempt::Number& number = attempt.numbers.at(claim.slot);
  return std::ranges::any_of(slots, [&](const std::optional<Slot>& taken) {
    const auto total = taken ? attempt.numbers.find(*taken) : attempt.numbers.end();
    return total != attempt.numbers.end() && total->second.value == number.value &&
           (taken == claim.slot || number.part_label == 0);
  });
}

/// A number of another size is still a total if some mistake gives it, as wrapping round does.
bool is_explained(const Slot& slot, const Comparison& runs, Robots robots) {
  const std::array<Observation, 2> seen{
      {{Puzzle::of(runs.first.trial), runs.first.numbers.at(slot).value},
       {Puzzle::of(runs.other.trial), runs.other.numbers.at(slot).value}}};
  return robots.count <= limits::diagnosed_robots && diagnose(seen, robots).is_explained();
}

}  // namespace

std::size_t parts_found(const TotalSlots& slots) {
  return slots.size() -
         static_cast<std::size_t>(std::count(slots.begin(), slots.end(), std::nullopt));
}

void learn_from_right_totals(TotalSlots& slots, const Attempt& attempt) {
  for (std::size_t part = 0; part < slots.size(); ++part) {
    if (!attempt.printed_right[part]) continue;
    // If it is not among the numbers kept, its slot is one that no run fills.
    slots[part] = slots[part].value_or(Slot{"?", 0});
    std::size_t latest = 0;
    for (const auto& [slot, number] : attempt.numbers) {
      if (number.value != attempt.right[part] || number.order < latest) continue;
      slots[part] = slot;
      latest = number.order;
    }
  }
}

void learn_from_behaviour(TotalSlots& slots, const Comparison& runs,
                          const std::vector<Part>& parts) {
  std::size_t diagnosed = 0;
  for (const Claim& claim : claims_for(slots, runs, parts)) {
    if (slots[claim.part] || is_another_total(claim, slots, runs.first)) continue;
    // A constant shows nothing unless another total shows that the codes were read.
    if (!claim.varies && parts_found(slots) == 0) return;

    const bool is_all_there_is = parts.size() == 1 &&
                                 claim.order + 1 == runs.first.numbers.size() &&
                                 runs.first.run.ended_well();
    const bool is_worth_a_look =
        abs(runs.first.numbers.at(claim.slot).value) >= 100 && diagnosed < most_diagnosed;
    if (claim.doubt <= most_doubt || is_all_there_is ||
        (is_worth_a_look &&
         (++diagnosed, is_explained(claim.slot, runs, parts[claim.part].robots)))) {
      slots[claim.part] = claim.slot;
    }
  }
}

}  // namespace keypad::cli
