// Gives each figure in a paste its code, and its depth if it stands in a list.
#include <cmath>

#include "core/limits.hpp"
#include "evidence/paste.hpp"
#include "keypad/measure.hpp"

namespace keypad {
namespace {

using Codes = std::vector<Code>;

/// How far a figure is from a code's presses in the nearer part.
double distance_from_presses(const Figure& figure, std::optional<Code> code) {
  if (!code) return HUGE_VAL;
  return std::min(ratio_between(figure.value(), presses(*code, part_1)),
                  ratio_between(figure.value(), presses(*code, part_2)));
}

std::optional<Code> code_worth(const Figure& figure) {
  if (figure.value() < 0 || figure.value() >= to_integer(Code::puzzle_codes)) return std::nullopt;
  return Code::of_puzzle(to_word(figure.value()));
}

/// Of the two factors in `68 * 29`, the value is the one whose presses the other is nearer to.
std::optional<Code> code_in_product(const Figure& left, const Figure& right) {
  const bool is_turned = distance_from_presses(right, code_worth(left)) <
                         distance_from_presses(left, code_worth(right));
  return code_worth(is_turned ? left : right);
}

/// `68 164 404 998` are presses by depth, though together they look like part 2's.
void join_groups(FigureLine& line, Code code) {
  if (line.figures.size() <= 3 || contains(line.figures, presses(code, Robots{4}), &Figure::value))
    return;
  const Integer most = presses(code, part_2);
  line.join_groups({most, most * code.value()});
}

/// A figure's code is the one on its line, or else the last that stood alone.
class Placer {
 public:
  explicit Placer(const Paste& paste) : paste_(paste) {}

  void take(FigureLine& line) {
    const bool has_a_move =
        paste_.lines_of_moves.contains(line.number) || (line.has_a_move && line.codes.empty());
    std::erase_if(line.figures, [](const Figure& each) { return each.kind == Figure::Kind::keys; });
    Codes codes =
        filtered(line.codes, [](Code code) { return code.digits().size() <= Code::word_digits; });
    const bool is_a_row = row_.size() > 3 && line.figures.size() == row_.size();
    if (codes.empty() && !is_a_row) codes = codes_for(line);
    if (codes.size() == 1) join_groups(line, codes[0]);
    const bool is_bare = line.figures.empty() && !paste_.code_on_line.contains(line.number);
    for (const Code code : codes) meet(code, is_bare, codes.size());

    has_an_opening = has_an_opening || (group_.empty() && !line.figures.empty());
    for (const Figure& figure : up_to(group_.empty() ? 0 : line.figures.size(), line.figures)) {
      const bool is_a_total =
          codes.empty() && line.sums_up && distance_from_presses(figure, current_) > a_robot_away;
      placed.push_back({figure, line.number,
                        is_a_total || has_a_move ? std::nullopt : owner(figure, line, codes),
                        group_});
      has_summed_ = has_summed_ || (is_a_total && group_.size() >= trial_size);
    }
    if (!line.figures.empty()) was_bare_ = false;
    if (!codes.empty()) row_ = is_bare ? codes : Codes();
    if (placed.size() > 4 * limits::pasted_figures)
      fail("this paste is {}", limits::past(limits::pasted_figures, "figures for codes"));
  }

  std::vector<Placed> placed;
  bool has_an_opening = false;  // figures before any code

 private:
  /// Figures that stand together go with the codes that stand together before them; or after them,
  /// if the line ends with a code, as `68 for 029A, 60 for 980A` does. Several codes pair off.
  std::optional<Code> owner(const Figure& figure, const FigureLine& line,
                            const Codes& named) const {
    if (named.size() == 1) return named[0];
    if (named.empty() && row_.size() <= 1) return current_;
    const Codes& codes = named.empty() ? row_ : named;
    const std::vector<Figure>& all = line.figures;
    std::size_t last = figure.codes_before;
    const auto start = std::ranges::lower_bound(all, last, {}, &Figure::codes_before);
    const auto end = std::ranges::upper_bound(all, last, {}, &Figure::codes_before);
    std::size_t first = start == all.begin() ? 0 : start[-1].codes_before;
    if (all.front().codes_before == 0 && all.back().codes_before < codes.size())
      first = std::exchange(last, end == all.end() ? codes.size() : end->codes_before);
    if (last > codes.size()) return std::nullopt;
    const std::span own = std::span(codes).subspan(first, last - first);
    if (own.size() == 1) return own[0];
    return std::ssize(own) == end - start ? std::optional(own.begin()[&figure - &*start])
                                          : std::nullopt;
  }

  void meet(Code code, bool is_bare, std::size_t on_its_line) {
    const bool is_new = !contains(group_, code);
    if (is_new && (std::exchange(has_summed_, false) || group_.size() == Puzzle::most_kept_codes))
      group_.clear();
    if (is_new) group_.push_back(code);
    const bool is_in_a_list = is_bare && (on_its_line > 1 || (was_bare_ && is_new));
    current_ = is_in_a_list ? std::nullopt : std::optional(code);
    was_bare_ = is_bare;
    has_a_list_ = has_a_list_ || is_in_a_list;
  }

  /// For a line that names none: the one that its keys type, or those whose values it has.
  Codes codes_for(FigureLine& line) const {
    if (paste_.code_on_line.contains(line.number))
      return {Code::parse(paste_.code_on_line.at(line.number))};
    std::vector<Figure>& figures = line.figures;
    Codes known;
    Codes factors;
    for (std::size_t i = 0; i < figures.size() && figures.size() > 1; ++i) {
      if (i + 1 < figures.size() && figures[i + 1].is_factor) {
        if (const auto code = code_in_product(figures[i], figures[i + 1])) factors.push_back(*code);
      }
      figures[i].codes_before = factors.size();
      const std::optional<Code> code = code_worth(figures[i]);
      if (code && (code == current_ || (has_a_list_ && contains(group_, *code)))) known = {*code};
    }
    return factors.size() > 1 || known.empty() ? factors : known;
  }

  const Paste& paste_;
  Codes group_;
  Codes row_;
  std::optional<Code> current_;
  bool was_bare_ = false;
  bool has_a_list_ = false;
  bool has_summed_ = false;
};

/// The value of its code, the code's length or its number, or the length of some keys.
bool is_plain_fact(const Placed& at, Code code, const Paste& paste) {
  const Integer& value = at.figure.value();
  const auto place = static_cast<Word>(std::ranges::find(at.so_far, code) - at.so_far.begin());
  const auto lengths = paste.lengths_by_code.find(code.keys());
  return at.figure.numeral.is_exact() &&
         (value == code.value() || value == to_integer(code.keys().size()) ||
          (at.figure.codes_before == 0 && value >= 0 && value < 10 &&
           to_word(value) - place <= 1) ||
          (lengths != paste.lengths_by_code.end() && lengths->second.contains(to_word(value))));
}

/// A code's value may be its presses too, but it stands only once for the value.
void drop_plain_facts(std::vector<Placed>& placed, const Paste& paste) {
  std::map<std::optional<Code>, int> figures_for;
  for (const Placed& each : placed) ++figures_for[each.code];
  std::set<std::tuple<std::uint64_t, Code, Integer>> facts;
  std::erase_if(placed, [&](const Placed& at) {
    return at.code && is_plain_fact(at, *at.code, paste) &&
           (paste.lengths_by_code.contains(at.code->keys()) ||
            (figures_for[at.code] > 1 &&
             facts.emplace(at.line, *at.code, at.figure.value()).second));
  });
}

/// Drops the depths in a code's list: they open three lines in a row, and go up or down by one.
void drop_counters(std::vector<Placed>& placed) {
  std::vector<const Placed*> openers;  // of the lines that have more figures
  for (std::size_t i = 0; i + 1 < placed.size(); ++i) {
    if (placed[i].line == placed[i + 1].line && (i == 0 || placed[i - 1].line != placed[i].line))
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

/// Drops the costs of a code's moves, where their sum follows and so speaks for them.
void drop_terms(std::vector<Placed>& placed) {
  for (auto sum = placed.begin(); sum != placed.end(); ++sum) {
    const auto terms = sum->code ? std::ssize(sum->code->keys()) : 0;
    if (terms < 3 || sum - placed.begin() < terms || sum->figure.value() == 0) continue;
    Integer rest = sum->figure.value();
    for (const Placed& term : std::span(sum - terms, sum)) rest -= term.figure.value();
    if (rest == 0) sum = placed.erase(sum - terms, sum);
  }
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
void find_list(Code code, std::span<Placed*> figures) {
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

/// If `codes_come_last`, a line with a code is taken before the lines that lead up to it.
Placer place_lines(std::string_view text, const Paste& paste, bool codes_come_last) {
  Placer placer(paste);
  std::vector<FigureLine> waiting;
  for_each_figure_line(text, [&](FigureLine& line) {
    if (codes_come_last && line.codes.empty() && waiting.size() < limits::pasted_figures)
      return waiting.push_back(line);
    placer.take(line);
    for (FigureLine& earlier : std::exchange(waiting, {})) placer.take(earlier);
  });
  for (FigureLine& line : waiting) placer.take(line);
  return placer;
}

/// A paste that opens with figures may have each code under its own. The better reading gives more
/// codes a figure that could be their presses, and has more figures that are.
std::vector<Placed> best_reading(std::string_view text, const Paste& paste) {
  const auto merit = [](const std::vector<Placed>& placed) {
    std::set<std::optional<Code>> served;
    std::size_t right = 0;
    for (const Placed& at : placed) {
      const double distance = distance_from_presses(at.figure, at.code);
      if (distance < a_robot_away) served.insert(at.code);
      if (distance == 0) ++right;
    }
    return std::pair(served.size() + right, served.size());
  };
  const Placer plain = place_lines(text, paste, false);
  if (!plain.has_an_opening) return plain.placed;
  return std::ranges::max(plain.placed, place_lines(text, paste, true).placed, {}, merit);
}

}  // namespace

std::vector<Placed> place_figures(std::string_view text, const Paste& paste) {
  std::vector<Placed> placed = best_reading(text, paste);
  drop_counters(placed);
  drop_terms(placed);
  drop_plain_facts(placed, paste);

  std::map<Code, std::vector<Placed*>> by_code;
  for (Placed& each : placed) {
    if (each.code) by_code[*each.code].push_back(&each);
  }
  for (auto& [code, own] : by_code) {
    if (own.size() >= 3 && own.size() <= 2 * limits::diagnosed_robots) find_list(code, own);
  }
  return placed;
}

}  // namespace keypad
