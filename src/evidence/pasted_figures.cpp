// One rule for figures. Each number beside a code is right for something that it could mean; or it
// is near such a figure, or a known mistake gives it, and then it is a fault; or else it is left.

#include "core/limits.hpp"
#include "evidence/figures.hpp"
#include "evidence/paste.hpp"
#include "keypad/measure.hpp"

namespace keypad {
namespace {

using Measure = Claim::Measure;
using Codes = std::vector<std::string>;

/// Each takes a diagnosis, so only so many far-off figures are put to the known mistakes.
constexpr int most_diagnoses = 4;

/// How far wrong routes take a code's presses in part 1, as a logarithm.
constexpr double a_few_routes = 0.15;

/// A figure in its place in the paste.
struct Placed {
  Figure figure;
  std::uint64_t line;
  std::string code;                   // empty if it stands by none
  Codes so_far;                       // since the last total
  std::optional<Robots> listed = {};  // its place in a list by depth
};

Puzzle puzzle_of(std::span<const std::string> codes) {
  return Puzzle::of(mapped(codes, [](const std::string& code) { return Code::parse(code); }));
}

/// `68 164 404 998` are presses by depth, though together they look like part 2's.
void join_groups(FigureLine& line, Code code) {
  const Integer most = presses(code, part_2);
  if (line.figures.size() > 3 && !contains(line.figures, presses(code, Robots{4}), &Figure::value))
    line.join_groups({most, most * code.value()});
}

/// How far a figure is from a code's presses in the nearer part.
double distance_from_presses(const Figure& figure, Code code) {
  return std::min(ratio_between(figure.value(), presses(code, part_1)),
                  ratio_between(figure.value(), presses(code, part_2)));
}

std::optional<Code> code_worth(const Figure& figure) {
  if (figure.value() < 0 || figure.value() >= to_integer(Code::puzzle_codes)) return std::nullopt;
  return Code::of_puzzle(to_word(figure.value()));
}

/// Of the two factors in `68 * 29`, the value is the one whose presses the other is near.
std::optional<Code> code_in_product(const Figure& left, const Figure& right) {
  const auto distance = [](const Figure& value, const Figure& length) {
    const std::optional<Code> code = code_worth(value);
    return code ? distance_from_presses(length, *code) : a_robot_away;
  };
  const double as_written = distance(right, left);
  if (std::min(as_written, distance(left, right)) >= a_robot_away) return std::nullopt;
  return code_worth(as_written <= distance(left, right) ? right : left);
}

/// Gives each figure its code: the one on its line, or else the last that stood alone.
class Placer {
 public:
  explicit Placer(const Paste& paste) : paste_(paste) {}

  void take(FigureLine& line) {
    const bool has_a_move = paste_.lines_of_moves.contains(line.number);
    std::erase_if(line.figures, [&](const Figure& figure) {
      return figure.kind == Figure::Kind::keys || (has_a_move && figure.text.size() == 1);
    });
    Codes codes;
    for (const Code code : line.codes) {
      if (code.digits().size() <= Code::word_digits) codes.push_back(code.keys());
    }
    const bool is_a_row = row_.size() > 3 && line.figures.size() == row_.size();
    if (codes.empty() && !is_a_row) codes = codes_for(line);
    if (codes.size() == 1) join_groups(line, Code::parse(codes[0]));
    const bool is_bare = line.figures.empty() && !paste_.code_on_line.contains(line.number);
    for (const std::string& code : codes) meet(code, is_bare, codes.size());

    for (std::size_t i = 0; i < line.figures.size(); ++i) {
      const Figure& figure = line.figures[i];
      const bool is_a_total =
          codes.empty() && line.sums_up &&
          (current_.empty() || distance_from_presses(figure, Code::parse(current_)) > a_robot_away);
      const std::string code = has_a_move ? "" : owner(i, line, codes);
      if (!group_.empty()) placed.push_back({figure, line.number, is_a_total ? "" : code, group_});
      has_summed_ = has_summed_ || (is_a_total && group_.size() >= trial_size);
    }
    if (!line.figures.empty()) was_bare_ = false;
    if (!codes.empty()) row_ = is_bare ? codes : Codes();
    if (placed.size() > 4 * limits::pasted_figures)
      fail("this paste is {}", limits::past(limits::pasted_figures, "figures for codes"));
  }

  std::vector<Placed> placed;

 private:
  std::string owner(std::size_t index, const FigureLine& line, const Codes& codes) const {
    const std::vector<Figure>& figures = line.figures;
    // A row of figures pairs off with a row of codes, on its line or above it, or else with none.
    const Codes& row = codes.empty() ? row_ : codes;
    if (row.size() > 1 && figures.front().codes_before == figures.back().codes_before &&
        figures.front().codes_before % row.size() == 0)
      return figures.size() == row.size() ? row[index] : "";
    if (codes.empty()) return current_;
    // `68 379A`: a line that starts with a figure has each before its code.
    const std::size_t before = figures[index].codes_before;
    return codes[std::min(before - (figures[0].codes_before == 0 ? 0 : 1), codes.size() - 1)];
  }

  void meet(const std::string& code, bool is_bare, std::size_t on_its_line) {
    const bool is_new = !contains(group_, code);
    if (is_new && (std::exchange(has_summed_, false) || group_.size() == Puzzle::most_kept_codes))
      group_.clear();
    if (is_new) group_.push_back(code);
    const bool is_in_a_list = is_bare && (on_its_line > 1 || (was_bare_ && is_new));
    current_ = is_in_a_list ? "" : code;
    was_bare_ = is_bare;
    has_a_list_ = has_a_list_ || is_in_a_list;
  }

  /// For a line that names none: the one that its keys type, or those whose values it has.
  Codes codes_for(FigureLine& line) const {
    if (paste_.code_on_line.contains(line.number)) return {paste_.code_on_line.at(line.number)};
    std::vector<Figure>& figures = line.figures;
    Codes known;
    Codes factors;
    for (std::size_t i = 0; i < figures.size() && figures.size() > 1; ++i) {
      const bool opens_a_product = i + 1 < figures.size() && figures[i + 1].is_factor;
      if (const auto code =
              opens_a_product ? code_in_product(figures[i], figures[i + 1]) : std::nullopt)
        factors.push_back(code->keys());
      figures[i].codes_before = factors.size();
      const std::optional<Code> code = code_worth(figures[i]);
      if (code && (code->keys() == current_ || (has_a_list_ && contains(group_, code->keys()))))
        known = {code->keys()};
    }
    return factors.size() > 1 || known.empty() ? factors : known;
  }

  const Paste& paste_;
  Codes group_;
  Codes row_;
  std::string current_;
  bool was_bare_ = false;
  bool has_a_list_ = false;
  bool has_summed_ = false;
};

/// Drops the depths in a code's list: they open three lines in a row, and go up or down by one.
void drop_counters(std::vector<Placed>& placed) {
  std::vector<const Placed*> openers;  // of the lines that have more figures
  for (std::size_t i = 0; i + 1 < placed.size(); ++i) {
    if (placed[i].line == placed[i + 1].line && (i == 0 || placed[i - 1].line < placed[i].line))
      openers.push_back(&placed[i]);
  }
  std::set<const char*> counters;
  for (std::size_t i = 2; i < openers.size(); ++i) {
    const std::span three(&openers[i - 2], 3);
    const Integer step = three[1]->figure.value() - three[0]->figure.value();
    if (abs(step) != 1 || three[2]->figure.value() - three[1]->figure.value() != step ||
        three[0]->code != three[2]->code)
      continue;
    for (const Placed* const each : three) counters.insert(each->figure.text.data());
  }
  std::erase_if(placed, [&](const Placed& at) { return counters.contains(at.figure.text.data()); });
}

/// Figures as a list by depth, and how many of them are about the presses at their place.
struct List {
  std::vector<std::pair<Placed*, Robots>> places;
  std::size_t fitting = 0;
};

List list_from(std::span<Placed*> figures, const std::vector<Integer>& rights, std::ptrdiff_t first,
               std::ptrdiff_t step) {
  List list;
  std::ptrdiff_t depth = first - step;
  for (Placed* const each : figures) {
    if ((depth += step) < 0 || depth >= std::ssize(rights)) continue;
    const Robots robots{static_cast<std::size_t>(depth)};
    const bool fits = ratio_between(each->figure.value(), rights[robots.count]) < 0.4;
    list.fitting += fits ? 1 : 0;
    // A list goes on to the end of its line, even past a wrap-around.
    if (fits || (list.fitting > 0 && each->line == list.places.back().first->line))
      list.places.emplace_back(each, robots);
  }
  return list;
}

/// Three or more of a code's figures that grow, or shrink, as presses do with each robot.
void find_list(std::span<Placed*> figures) {
  const Code code = Code::parse(figures[0]->code);
  std::vector<Integer> rights;
  for (Robots robots; robots.count <= limits::diagnosed_robots; ++robots.count) {
    if (robots.count > 30 && rights.back() >= abs(figures.back()->figure.value())) break;
    rights.push_back(presses(code, robots));
  }
  List best{{}, 2};
  for (const std::ptrdiff_t step : {1, -1}) {
    for (auto first = -std::ssize(figures); first < std::ssize(rights) + std::ssize(figures);
         ++first) {
      List list = list_from(figures, rights, first, step);
      if (list.fitting > best.fitting) best = std::move(list);
    }
  }
  for (const auto& [each, robots] : best.places) each->listed = robots;
}

/// With so small a value, presses and complexity overlap, and only the other codes tell them apart.
bool is_ambiguous(const Placed& at) {
  return !at.code.empty() && Code::parse(at.code).value() < 10;
}

class Accountant {
 public:
  Accountant(const std::vector<Robots>& counts, Paste& paste) : counts_(counts), paste_(paste) {}

  /// The value of its code, the code's length or its number, or the length of some keys.
  bool is_plain_fact(const Placed& at) const {
    if (at.code.empty()) return false;
    const Numeral& numeral = at.figure.numeral;
    const auto place = std::ranges::find(at.so_far, at.code) - at.so_far.begin();
    const auto lengths = paste_.lengths_by_code.find(at.code);
    const bool may_be_its_number = at.figure.codes_before == 0 && numeral.value < 10;
    return numeral.is_exact() && (numeral.value == Code::parse(at.code).value() ||
                                  numeral.value == to_integer(at.code.size()) ||
                                  (may_be_its_number && numeral.value >= 0 &&
                                   to_word(numeral.value) - static_cast<Word>(place) <= 1) ||
                                  (lengths != paste_.lengths_by_code.end() &&
                                   lengths->second.contains(to_word(numeral.value))));
  }

  /// Returns whether it is right.
  bool account_for(const Placed& at) {
    const std::vector<Claim> all = meanings(at);
    const auto right = std::ranges::find_if_not(all, &Claim::is_wrong);
    if (right == all.end()) return false;
    paste_.claims.push_back(*right);
    settled_.insert(at.code);
    return true;
  }

  void suspect(const Placed& at) {
    const Figure& figure = at.figure;
    if (figure.kind == Figure::Kind::no_number) {
      return paste_.flaws.push_back(
          {at.line, formatted("{} has {} for a figure, which cannot be right.",
                              at.code.empty() ? "The total" : at.code, figure.text)});
    }
    const bool is_the_examples = figure.value() == total(Puzzle::example().tally, part_1);
    if (is_the_examples && at.so_far.size() < trial_size) return;
    std::vector<Claim> all = meanings(at);
    const bool is_settled = settled_.contains(at.code) || paste_.lengths_by_code.contains(at.code);
    const auto is_unusual = [&](const Claim& claim) {
      return !contains(paste_.claims, claim.measure, &Claim::measure);
    };
    if (is_ambiguous(at) && !std::ranges::all_of(all, is_unusual)) std::erase_if(all, is_unusual);
    const auto near = std::ranges::min_element(all, {}, distance);
    const bool is_small = sgn(figure.value()) >= 0 && figure.value() < 1'000'000;
    const bool is_named = figure.kind == Figure::Kind::has_a_name && is_settled;
    if (near != all.end() && (at.listed || distance(*near) < (is_settled ? 0.7 : a_robot_away))) {
      // Beside a right figure, a fraction or a number with a name may be near by chance.
      const bool is_doubtful =
          !at.listed && is_small &&
          (is_named ? distance(*near) > a_few_routes : is_settled && figure.numeral.step == 0);
      return is_doubtful ? leave(at) : paste_.claims.push_back(*near);
    }
    if (is_named && is_small) return;
    // Small figures are part 1's, and large or negative ones part 2's, unless the count is known.
    const Robots part = is_small ? part_1 : part_2;
    if (contains(all, part, &Claim::robots) && counts_.size() == 2)
      std::erase_if(all, [&](const Claim& claim) { return claim.robots != part; });
    const auto known =
        std::ranges::find_if(all, [&](const Claim& claim) { return has_known_mistake(claim); });
    if (known != all.end() || (!all.empty() && figure.value() < 0))
      return paste_.claims.push_back(known != all.end() ? *known : all.front());
    if (!is_named) leave(at);
  }

 private:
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
    const auto add = [&](std::span<const std::string> codes, Robots robots, Measure measure) {
      Claim claim = Claim::of(puzzle_of(codes), robots, measure);
      claim.numeral = at.figure.numeral;
      claim.text = at.figure.text;
      if (claim.right != 0) all.push_back(std::move(claim));
    };
    if (at.listed) add({&at.code, 1}, *at.listed, Measure::presses);
    const auto own = std::ranges::find(at.so_far, at.code);
    for (const Robots robots : counts_for(at)) {
      if (!at.code.empty() && !at.listed) add({&at.code, 1}, robots, Measure::presses);
      if (!at.code.empty()) add({&at.code, 1}, robots, Measure::complexity);
      if (at.code.empty() || at.so_far.size() > 1) add(at.so_far, robots, Measure::total);
      if (at.so_far.size() > trial_size)
        add(std::span(at.so_far).last(trial_size), robots, Measure::total);
      if (own > at.so_far.begin() && own + 1 < at.so_far.end())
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
  std::set<std::string> settled_;  // the codes that have a right figure
  std::vector<Explanation> known_;
  int diagnoses_ = 0;
};

}  // namespace

void read_figures(std::string_view text, const std::vector<Robots>& counts, Paste& paste) {
  Placer placer(paste);
  for_each_figure_line(text, [&](FigureLine& line) { placer.take(line); });
  drop_counters(placer.placed);
  Accountant accountant(counts, paste);

  // A code's value may be its presses too, but it stands only once for the value.
  std::vector<Placed*> figures;
  std::map<std::string, std::vector<Placed*>> by_code;
  std::set<std::tuple<std::uint64_t, std::string, Integer>> facts;
  std::map<std::string, int> figures_for;
  for (const Placed& each : placer.placed) ++figures_for[each.code];
  for (Placed& each : placer.placed) {
    if (accountant.is_plain_fact(each) &&
        (paste.lengths_by_code.contains(each.code) ||
         (figures_for[each.code] > 1 &&
          facts.emplace(each.line, each.code, each.figure.value()).second)))
      continue;
    figures.push_back(&each);
    if (!each.code.empty()) by_code[each.code].push_back(&each);
  }
  for (auto& [code, own] : by_code) {
    if (own.size() >= 3 && own.size() <= 2 * limits::diagnosed_robots) find_list(own);
  }
  std::erase_if(figures, [&](const Placed* each) { return accountant.account_for(*each); });
  std::stable_partition(figures.begin(), figures.end(),
                        [](const Placed* each) { return !is_ambiguous(*each); });
  for (const Placed* const each : figures) accountant.suspect(*each);
}

}  // namespace keypad
