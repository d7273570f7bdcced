// One rule for figures. Each number beside a code is right for something that it could mean; or it
// is near such a figure, or a known mistake gives it, and then it is a fault; or else it is left.
#include "evidence/paste.hpp"
#include "keypad/measure.hpp"

namespace keypad {
namespace {

using Measure = Claim::Measure;

/// Each takes a diagnosis, so only so many far-off figures are put to the known mistakes.
constexpr int most_diagnoses = 4;

/// How far wrong routes take a code's presses in part 1, as a logarithm.
constexpr double a_few_routes = 0.15;

/// With so small a value, presses and complexity overlap, and only the other codes tell them apart.
bool is_ambiguous(const Placed& at) { return at.code && at.code->value() < 10; }

/// The year; a day, a key or a robot count; or something with a name, too small for a total.
bool is_in_a_heading(const Figure& figure) {
  if (figure.kind == Figure::Kind::no_number) return false;
  return figure.value() == 2024 ||
         abs(figure.value()) <= (figure.kind == Figure::Kind::has_a_name ? 10'000 : 25);
}

class Accountant {
 public:
  Accountant(const std::vector<Robots>& counts, Paste& paste) : counts_(counts), paste_(paste) {}

  /// Returns whether it is right.
  bool account_for(const Placed& at) {
    if (at.figure.kind == Figure::Kind::plain) has_a_plain_figure_.insert(at.code);
    const std::vector<Claim> all = meanings(at);
    const auto right = std::ranges::find_if_not(all, &Claim::is_wrong);
    if (right == all.end()) return false;
    paste_.claims.push_back(*right);
    settled_.insert(at.code);
    return true;
  }

  void suspect(const Placed& at) {
    const Figure& figure = at.figure;
    if (at.is_opening && !may_be_the_total(at)) return is_in_a_heading(figure) ? void() : leave(at);
    if (figure.kind == Figure::Kind::no_number) {
      return paste_.flaws.push_back(
          {at.line, formatted("{} has {} for a figure, which cannot be right.",
                              at.code ? at.code->keys() : "The total", figure.text)});
    }
    const bool has_a_name = figure.kind == Figure::Kind::has_a_name;
    const bool is_the_examples = figure.value() == total(Puzzle::example().tally, part_1);
    if (is_the_examples && (has_a_name || at.so_far.size() < trial_size)) return;
    std::vector<Claim> all = meanings(at);
    const auto is_unusual = [&](const Claim& claim) {
      return !contains(paste_.claims, claim.measure, &Claim::measure);
    };
    if (is_ambiguous(at) && !std::ranges::all_of(all, is_unusual)) std::erase_if(all, is_unusual);
    const auto near = std::ranges::min_element(all, {}, distance);
    const bool is_small = sgn(figure.value()) >= 0 && figure.value() < 1'000'000;
    const bool is_named = has_a_name && is_settled(at);
    if (near != all.end() &&
        (at.listed || distance(*near) < (is_settled(at) ? 0.7 : a_robot_away))) {
      const bool is_doubtful = !at.listed && is_small && may_be_chance(at, distance(*near));
      return is_doubtful ? leave(at) : paste_.claims.push_back(*near);
    }
    if (is_named && is_small) return;
    if (!blame_a_mistake(std::move(all), is_small) && !is_named) leave(at);
  }

 private:
  bool is_settled(const Placed& at) const {
    return settled_.contains(at.code) ||
           (at.code && paste_.lengths_by_code.contains(at.code->keys()));
  }

  /// What stands before every code may be from another run, or for codes that are not shown.
  bool may_be_the_total(const Placed& at) const {
    return at.figure.kind == Figure::Kind::plain && !is_in_a_heading(at.figure) &&
           at.so_far.size() == trial_size && !is_settled(at) &&
           at.figure.value() != total(Puzzle::example().tally, part_1);
  }

  /// Beside a better figure, a fraction or a number with a name may be near by chance.
  bool may_be_chance(const Placed& at, double distance) const {
    if (at.figure.kind != Figure::Kind::has_a_name)
      return is_settled(at) && at.figure.numeral.step == 0;
    return (is_settled(at) || has_a_plain_figure_.contains(at.code)) && distance > a_few_routes;
  }

  /// For a figure that is near none of its meanings. Returns whether it is a fault all the same.
  bool blame_a_mistake(std::vector<Claim> all, bool is_small) {
    // Small figures are part 1's, and large or negative ones part 2's, unless the count is known.
    const Robots part = is_small ? part_1 : part_2;
    if (contains(all, part, &Claim::robots) && counts_.size() == 2)
      std::erase_if(all, [&](const Claim& claim) { return claim.robots != part; });
    const auto known =
        std::ranges::find_if(all, [&](const Claim& claim) { return has_known_mistake(claim); });
    if (known == all.end() && (all.empty() || all[0].numeral.value >= 0)) return false;
    paste_.claims.push_back(known != all.end() ? *known : all[0]);
    return true;
  }

  void leave(const Placed& at) { paste_.left.push_back({at.line, std::string(at.figure.text)}); }

  /// By ratio, but a complexity has to be a multiple of the value, and a total a whole input's.
  static double distance(const Claim& claim) {
    const double ratio = ratio_between(claim.numeral.value, claim.right);
    if (claim.numeral.value < 0 || claim.numeral.step == 0) return ratio < 0.1 ? ratio : 100;
    if (claim.measure == Measure::presses) return ratio;
    // Where the two overlap, people print presses more often.
    if (claim.measure == Measure::complexity && claim.puzzle.codes()[0].value() < 10)
      return ratio + 0.65;
    const bool is_plausible = claim.measure == Measure::total
                                  ? claim.puzzle.tally.code_count() >= trial_size
                                  : !claim.numeral.is_exact() ||
                                        claim.numeral.value % claim.puzzle.codes()[0].value() == 0;
    return ratio * (is_plausible ? 1 : claim.measure == Measure::total ? 1e40 : 10);
  }

  std::vector<Robots> counts_for(const Placed& at) const {
    if (at.figure.part) return {*at.figure.part};
    if (!at.figure.depth) return counts_;
    // People count the door's robot, or do not; but no one means another count by 2 or 25.
    const Robots named{*at.figure.depth};
    if (named == part_1 || named == part_2 || named == Robots{}) return {named};
    return {named, Robots{named.count - 1}};
  }

  std::vector<Claim> meanings(const Placed& at) const {
    std::vector<Claim> all;
    const auto add = [&](std::span<const Code> codes, Robots robots, Measure measure) {
      Claim claim = Claim::of(Puzzle::of(codes), robots, measure);
      claim.numeral = at.figure.numeral;
      claim.text = at.figure.text;
      if (claim.right != 0) all.push_back(std::move(claim));
    };
    const auto own = std::ranges::find(at.so_far, at.code);
    const std::span<const Code> alone(at.code ? &*at.code : nullptr, at.code ? 1 : 0);
    if (at.listed) add(alone, *at.listed, Measure::presses);
    for (const Robots robots : counts_for(at)) {
      if (at.code && !at.listed) add(alone, robots, Measure::presses);
      if (at.code) add(alone, robots, Measure::complexity);
      if (!at.code || at.so_far.size() > 1) add(at.so_far, robots, Measure::total);
      if (at.so_far.size() > trial_size)
        add(std::span(at.so_far).last(trial_size), robots, Measure::total);
      if (own > at.so_far.begin() && at.so_far.end() - own > 1)
        add({at.so_far.begin(), own + 1}, robots, Measure::total);
    }
    return all;
  }

  /// A wrong count, a wrap-around or the like. Routes alone cannot take a figure so far.
  bool has_known_mistake(const Claim& claim) {
    const Observation observation = claim.observation();
    const auto gives_it = [&](const Explanation& known) {
      return known.meant == claim.robots && known.gives({&observation, 1});
    };
    if (std::ranges::any_of(known_, gives_it)) return true;
    if (!claim.numeral.is_exact() || ++diagnoses_ > most_diagnoses) return false;
    const Diagnosis diagnosis = diagnose({&observation, 1}, claim.robots);
    for (const Explanation* each : diagnosis.ranked()) {
      if (each->wrap_bits || (each->routes.empty() && each->kind != "presses-only"))
        known_.push_back(*each);
    }
    return std::ranges::any_of(known_, gives_it);
  }

  const std::vector<Robots>& counts_;
  Paste& paste_;
  std::set<std::optional<Code>> settled_;  // the codes that have a right figure
  std::set<std::optional<Code>> has_a_plain_figure_;
  std::vector<Explanation> known_;
  int diagnoses_ = 0;
};

}  // namespace

void read_figures(std::string_view text, const std::vector<Robots>& counts, Paste& paste) {
  std::vector<Placed> figures = place_figures(text, paste);
  sift_figures(figures, paste);
  Accountant accountant(counts, paste);
  std::erase_if(figures, [&](const Placed& each) { return accountant.account_for(each); });
  std::ranges::stable_partition(figures, std::not_fn(is_ambiguous));
  for (const Placed& each : figures) accountant.suspect(each);
}

}  // namespace keypad
