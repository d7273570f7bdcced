#include "keypad/solve.hpp"

#include <cmath>
#include <map>
#include <ranges>

#include "core/limits.hpp"
#include "cost/leap.hpp"

namespace keypad {
namespace {

enum class Algorithm { table, level_by_level, recurrence };

/// How to reach `target`, with the level at `reached` in hand.
Algorithm choose_algorithm(Method method, const Integer& reached, const Integer& target) {
  // The table and the recurrence both rest on the ordered routes, which a search may not assume.
  if (method == Method::search) return Algorithm::level_by_level;
  if (target <= to_integer(Prices::deepest_table.count)) return Algorithm::table;
  // A leap costs as much as this many steps, and more at greater depth: docs/performance.md.
  const std::size_t steps_per_leap = 4 * mpz_sizeinbase(target.get_mpz_t(), 2);
  const bool is_near = target >= reached && target - reached <= to_integer(steps_per_leap);
  return is_near ? Algorithm::level_by_level : Algorithm::recurrence;
}

/// About how many digits the numbers for a whole list have, together.
double digits_of(const RobotList& robots, const std::optional<Modulus>& modulus) {
  if (modulus) return static_cast<double>(robots.size() * rough_digits(modulus->value()));
  constexpr double digits_per_robot = 0.39579;  // log10 of the growth for each robot
  double digits = 0;
  for (std::size_t i = 0; i < robots.size(); ++i) {
    digits += robots[i].count.get_d() * digits_per_robot;
  }
  return digits;
}

/// About how many digits the codes' values add to each total.
double digits_of(const Tally& tally) {
  std::size_t digits = 0;
  for (const Move move : numeric_pad.moves())
    digits = std::max(digits, rough_digits(tally.weight(move)));
  return static_cast<double>(digits);
}

void refuse_too_deep(const BigRobots& robots) {
  robots.at_most(limits::exact_robots, "exact answers", Error::Cause::too_deep_for_exact);
}

void refuse_vast_totals(double digits) {
  if (digits <= limits::list_digits) return;
  throw Error("the totals for this list of robot counts would be " +
                  limits::past(limits::list_digits / 1'000'000'000, "GB"),
              Error::Cause::totals_too_long);
}

/// Moves from one robot count to the next, keeping the last prices that it computed.
class Climb {
 public:
  explicit Climb(const Settings& settings)
      : settings_(settings),
        reached_(to_integer(settings.method == Method::search ? 0 : Prices::deepest_table.count)),
        prices_(settings.method == Method::search
                    ? Prices::start_search(settings.modulus)
                    : Prices::from_table(Prices::deepest_table, settings.modulus)) {}

  /// Valid until the next call. A search can only ascend.
  const Prices& prices_at(const BigRobots& robots) {
    switch (choose_algorithm(settings_.method, reached_, robots.count)) {
      case Algorithm::table:
        prices_ = Prices::from_table(Robots{to_word(robots.count)}, settings_.modulus);
        break;
      case Algorithm::level_by_level:
        step_to(robots);
        break;
      case Algorithm::recurrence:
        prices_ = Prices::from_level(leap_to_level(robots, settings_), settings_.modulus);
        break;
    }
    reached_ = robots.count;
    return prices_;
  }

  /// Leaps straight to the total where it can. A whole level is better if the `next` count will
  /// step on from it, or if the weights are longer than the costs, since it weighs them only once.
  Integer total_at(const Tally& tally, const BigRobots& robots,
                   const std::optional<BigRobots>& next) {
    const Method method = settings_.method;
    const bool steps_on =
        next && choose_algorithm(method, robots.count, next->count) == Algorithm::level_by_level;
    if (choose_algorithm(method, reached_, robots.count) == Algorithm::recurrence && !steps_on &&
        robots.count > digits_of(tally)) {
      return leap_to_total(tally, robots, settings_);
    }
    return prices_at(robots).total(tally);
  }

 private:
  void step_to(const BigRobots& robots) {
    for (; reached_ < robots.count; ++reached_) {
      prices_.add_robot();
      if (settings_.progress && settings_.method == Method::search) {
        settings_.progress(std::pow(reached_.get_d() / robots.count.get_d(), 2));
      }
    }
  }

  const Settings& settings_;
  Integer reached_;
  Prices prices_;
};

}  // namespace

Solver::Solver(RobotList robots, Settings settings)
    : robots_(std::move(robots)), settings_(std::move(settings)) {
  if (settings_.method == Method::search) {
    robots_.largest().at_most(limits::searched_robots, "a search",
                              Error::Cause::too_deep_for_search);
  }
  if (!settings_.modulus) refuse_too_deep(robots_.largest());
  refuse_vast_totals(digits_of(robots_, settings_.modulus));
}

std::vector<std::size_t> Solver::working_order() const {
  std::vector order(std::from_range, std::views::iota(0UZ, robots_.size()));
  if (settings_.method == Method::search) {
    std::ranges::sort(order, {}, [&](std::size_t index) { return to_word(robots_[index].count); });
  }
  return order;
}

void Solver::for_each_total(const Tally& codes,
                            const std::function<void(std::size_t, const Integer&)>& visit) const {
  const Tally& tally = settings_.modulus ? codes.modulo(settings_.modulus->value()) : codes;
  if (!settings_.modulus && !tally.fits_words()) {
    refuse_vast_totals(digits_of(robots_, {}) +
                       digits_of(tally) * static_cast<double>(robots_.size()));
  }
  Climb climb(settings_);
  std::map<std::size_t, Integer> early;  // found before their turn
  std::size_t turn = 0;
  for (const std::size_t index : working_order()) {
    const auto next = index + 1 < robots_.size() ? std::optional(robots_[index + 1]) : std::nullopt;
    early[index] = climb.total_at(tally, robots_[index], next);
    for (; early.contains(turn); ++turn) visit(turn, early.extract(turn).mapped());
  }
}

std::vector<Prices> Solver::prices() const {
  const bool holds_residues = settings_.modulus && settings_.method == Method::ordered;
  if (!holds_residues) {
    robots_.largest().at_most(limits::priced_robots, "one code's presses",
                              Error::Cause::too_much_to_price);
  }
  if (digits_of(robots_, holds_residues ? settings_.modulus : std::nullopt) >
      limits::priced_list_digits) {
    throw Error("one code's presses for this list of robot counts would be " +
                    limits::past(limits::priced_list_digits, "digits"),
                Error::Cause::too_much_to_price);
  }

  Climb climb(settings_);
  std::vector<Prices> all(robots_.size(), Prices::from_table(Robots{}));
  for (const std::size_t index : working_order()) all[index] = climb.prices_at(robots_[index]);
  return all;
}

Integer total(const Tally& tally, Robots robots) {
  if (robots <= Prices::deepest_table) return Prices::from_table(robots).total(tally);
  refuse_too_deep(BigRobots::of(robots));
  return Climb({}).total_at(tally, BigRobots::of(robots), {});
}

Integer presses(Code code, Robots robots) {
  if (robots <= Prices::deepest_table) return Prices::from_table(robots).presses(code);
  return Prices::from_level(level_at(robots)).presses(code);
}

Level<Integer> level_at(Robots robots) {
  if (robots <= Prices::deepest_table) return Prices::table_level(robots);
  const BigRobots count = BigRobots::of(robots);
  count.at_most(limits::priced_robots, "one code's presses");
  return leap_to_level(count, {});
}

}  // namespace keypad
