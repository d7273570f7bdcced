#include "keypad/prices.hpp"

#include <utility>

#include "cost/word_table.hpp"

namespace keypad {

static_assert(Prices::deepest_table.count + 1 == word_table_size);

Prices Prices::from_level(Level<Integer> level, std::optional<Modulus> modulus) {
  if (!modulus) return {CostEngine(ordered_routes, std::move(level)), std::nullopt};
  const auto residue = [&](Move move) { return Residue(level[move], *modulus); };
  return {CostEngine(ordered_routes, Level<Residue>::from(residue)), modulus};
}

Prices Prices::start_search(std::optional<Modulus> modulus) {
  // A search compares exact costs; only what it reports is reduced.
  return {CostEngine(searched_routes, Integer(1)), std::move(modulus)};
}

Prices Prices::from_table(Robots robots, std::optional<Modulus> modulus) {
  if (robots.count > deepest_table.count) {
    throw Error("the table of prices ends at " + to_string(deepest_table));
  }
  return {robots, std::move(modulus)};
}

void Prices::add_robot() {
  if (const Robots* const robots = std::get_if<Robots>(&costs_)) {
    *this = from_level(table_level(*robots), modulus_);
  }
  std::visit(
      []<class Kind>(Kind& costs) {
        if constexpr (!std::same_as<Kind, Robots>) costs.add_robot();
      },
      costs_);
}

std::optional<Word> Prices::presses_in_a_word(Code code) const {
  const NumericTable<Word>* const costs = word_costs();
  if (costs == nullptr || modulus_ || code.digits().size() >= ~Word{0} / word_cost_bound)
    return std::nullopt;
  Word sum = 0;
  code.for_each_move([&](Move move) { sum += (*costs)[move]; });
  return sum;
}

Integer Prices::presses(Code code) const {
  if (const std::optional<Word> sum = presses_in_a_word(code)) return to_integer(*sum);
  Integer sum;
  code.for_each_distinct_move(
      [&](Move move, Word times) { sum += door_cost(move) * to_integer(times); });
  return reduced(std::move(sum), modulus_);
}

Integer Prices::total(const Tally& tally) const {
  const NumericTable<Word>* const costs = word_costs();
  if (costs != nullptr && tally.fits_words()) {
    return reduced(weigh(tally, *costs), modulus_);
  }
  return reduced(tally.weighted_sum([&](Move move) { return door_cost(move); }), modulus_);
}

const NumericTable<Word>* Prices::word_costs() const {
  const Robots* const robots = std::get_if<Robots>(&costs_);
  return robots != nullptr ? &word_table[robots->count].door : nullptr;
}

Integer Prices::door_cost(Move move) const {
  return std::visit(
      [&]<class Kind>(const Kind& costs) {
        if constexpr (std::same_as<Kind, Robots>) {
          return to_integer((*word_costs())[move]);
        } else {
          return static_cast<Integer>(costs.door_cost(move));
        }
      },
      costs_);
}

}  // namespace keypad
