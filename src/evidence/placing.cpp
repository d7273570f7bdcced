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
    const bool has_a_move = paste_.lines_of_moves.contains(line.number);
    std::erase_if(line.figures, [&](const Figure& figure) {
      return figure.kind == Figure::Kind::keys || (has_a_move && figure.text.size() == 1);
    });
    Codes codes =
        filtered(line.codes, [](Code code) { return code.digits().size() <= Code::word_digits; });
    const bool is_a_row = row_.size() > 3 && line.figures.size() == row_.size();
    if (codes.empty() && !is_a_row) codes = codes_for(line);
    if (codes.size() == 1) join_groups(line, codes[0]);
    const bool is_bare = line.figures.empty() && !paste_.code_on_line.contains(line.number);
    for (const Code code : codes) meet(code, is_bare, codes.size());

    for (std::size_t i = 0; i < line.figures.size() && !group_.empty(); ++i) {
      const Figure& figure = line.figures[i];
      const bool is_a_total =
          codes.empty() && line.sums_up && distance_from_presses(figure, current_) > a_robot_away;
      placed.push_back({figure, line.number,
                        is_a_total || has_a_move ? std::nullopt : owner(i, line, codes), group_});
      has_summed_ = has_summed_ || (is_a_total && group_.size() >= trial_size);
    }
    if (!line.figures.empty()) was_bare_ = false;
    if (!codes.empty()) row_ = is_bare ? codes : Codes();
    if (placed.size() > 4 * limits::pasted_figures)
      fail("this paste is {}", limits::past(limits::pasted_figures, "figures for codes"));
  }

  std::vector<Placed> placed;

 private:
  std::optional<Code> owner(std::size_t index, const FigureLine& line, const Codes& codes) const {
    const std::vector<Figure>& figures = line.figures;
    // A row of figures pairs off with a row of codes, on its line or above it, or else with none.
    const Codes& row = codes.empty() ? row_ : codes;
    if (row.size() > 1 && figures.front().codes_before == figures.back().codes_before &&
        figures.front().codes_before % row.size() == 0)
      return figures.size() == row.size() ? std::optional(row[index]) : std::nullopt;
    if (codes.empty()) return current_;
    // `68 379A`: a line that starts with a figure has each before its code.
    const std::size_t before = figures[index].codes_before;
    return codes[std::min(before - (figures[0].codes_before == 0 ? 0 : 1), codes.size() - 1)];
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

}  // namespace

std::vector<Placed> place_figures(std::string_view text, const Paste& paste) {
  Placer placer(paste);
  for_each_figure_line(text, [&](FigureLine& line) { placer.take(line); });
  drop_counters(placer.placed);
  drop_plain_facts(placer.placed, paste);

  std::map<Code, std::vector<Placed*>> by_code;
  for (Placed& each : placer.placed) {
    if (each.code) by_code[*each.code].push_back(&each);
  }
  for (auto& [code, own] : by_code) {
    if (own.size() >= 3 && own.size() <= 2 * limits::diagnosed_robots) find_list(code, own);
  }
  return std::move(placer.placed);
}

}  // namespace keypad
