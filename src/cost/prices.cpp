#include "keypad/prices.hpp"

namespace keypad {
namespace {

constexpr auto constant_routes = Routes<Route>::from(ordered_route);

/// 121 products of a word and a cost below this add up to less than 2^128.
constexpr Word word_cost_bound = Word{1} << 57;

struct WordLevel {
  Level<Word> directional;
  NumericTable<Word> door;
};

/// The depths at which machine words provably suffice, filled in by the compiler.
constexpr auto word_table = [] {
  std::array<WordLevel, Prices::deepest_table.count + 1> table{};
  CostEngine engine(constant_routes, Word{1});
  for (WordLevel& level : table) {
    level = {engine.level(),
             NumericTable<Word>::from([&](Move move) { return engine.door_cost(move); })};
    engine.add_robot();
  }
  return table;
}();

// A route has at most 6 keys, so no cost can wrap round a word without first passing the bound.
static_assert(std::ranges::all_of(word_table, [](const WordLevel& level) {
  return std::ranges::max(level.door.values) < word_cost_bound;
}));

const WordLevel& word_level(Robots robots) {
  if (robots.count < word_table.size()) return word_table[robots.count];
  throw Error("the table of prices ends at " + to_string(Prices::deepest_table));
}

}  // namespace

constinit const Routes<Route> ordered_routes = constant_routes;
constinit const Routes<RouteChoices> searched_routes = Routes<RouteChoices>::from(candidate_routes);

Level<Integer> Prices::table_level(Robots robots) {
  return Level<Integer>::from(
      [&](Move move) { return to_integer(word_level(robots).directional[move]); });
}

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
  return {Table{robots, &word_level(robots).door}, std::move(modulus)};
}

void Prices::add_robot() {
  if (const auto* table = std::get_if<Table>(&costs_))
    *this = from_level(table_level(table->robots), modulus_);
  const auto step = [](auto& costs) {
    if constexpr (requires { costs.add_robot(); }) costs.add_robot();
  };
  std::visit(step, costs_);
}

std::optional<Word> Prices::presses_in_a_word(Code code) const {
  const auto* const table = std::get_if<Table>(&costs_);
  if (table == nullptr || modulus_ || code.digits().size() >= ~Word{0} / word_cost_bound)
    return std::nullopt;
  return cost_of(code.keys(), *table->door);
}

Integer Prices::presses(Code code) const {
  if (const std::optional<Word> sum = presses_in_a_word(code)) return to_integer(*sum);
  Integer sum;
  code.for_each_distinct_move(
      [&](Move move, Word times) { sum += door_cost(move) * to_integer(times); });
  return reduced(std::move(sum), modulus_);
}

Integer Prices::total(const Tally& tally) const {
  const auto* const table = std::get_if<Table>(&costs_);
  if (table == nullptr || !tally.fits_words())
    return reduced(tally.weighted_sum([&](Move move) { return door_cost(move); }), modulus_);
  DoubleWord sum = 0;
  tally.for_each_word_weight([&](std::size_t move, Word weight) {
    sum += DoubleWord{weight} * table->door->values[move];
  });
  const auto low = static_cast<Word>(sum);
  const auto high = static_cast<Word>(sum >> 64);
  return reduced(high == 0 ? to_integer(low) : (to_integer(high) << 64) + to_integer(low),
                 modulus_);
}

Integer Prices::door_cost(Move move) const {
  return std::visit([&](const auto& costs) { return Integer(costs.door_cost(move)); }, costs_);
}

}  // namespace keypad
