// Gives each figure in a paste its code.
#include <cmath>

#include "core/limits.hpp"
#include "evidence/paste.hpp"
#include "keypad/measure.hpp"

namespace keypad {
namespace {

using Codes = std::vector<Code>;
using Owners = std::vector<std::optional<Code>>;  // by figure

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

/// Figures that stand together go with the codes that stand together on one side of them: all with
/// a lone code, or one with each.
Owners pair_off(std::span<const Figure> figures, std::span<const Code> codes,
                bool codes_come_last) {
  Owners owners;
  for (std::size_t previous = 0; !figures.empty();) {
    const std::size_t here = std::min(figures[0].codes_before, codes.size());
    const auto rest =
        std::ranges::upper_bound(figures, figures[0].codes_before, {}, &Figure::codes_before);
    const auto count = static_cast<std::size_t>(rest - figures.begin());
    const std::size_t next =
        rest == figures.end() ? codes.size() : std::min(rest->codes_before, codes.size());
    const std::span own = codes_come_last ? codes.subspan(here, next - here)
                                          : codes.subspan(previous, here - previous);
    if (own.size() == count) {
      owners.append_range(own);
    } else {
      owners.insert(owners.end(), count, own.size() == 1 ? std::optional(own[0]) : std::nullopt);
    }
    previous = here;
    figures = figures.subspan(count);
  }
  return owners;
}

/// A figure's code is the one on its line, or else the last that stood alone.
class Placer {
 public:
  Placer(const Paste& paste, bool codes_come_last)
      : paste_(paste), codes_come_last_(codes_come_last) {}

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
    const Owners owners = owners_in(line.figures, codes);
    for (std::size_t i = 0; i < owners.size(); ++i) {
      const Figure& figure = line.figures[i];
      const bool is_a_total =
          codes.empty() && line.sums_up && distance_from_presses(figure, current_) > a_robot_away;
      placed.push_back({figure, line.number, is_a_total || has_a_move ? std::nullopt : owners[i],
                        group_, group_.empty()});
      has_summed_ = has_summed_ || (is_a_total && group_.size() >= trial_size);
    }
    if (!line.figures.empty()) was_bare_ = false;
    if (!codes.empty()) row_ = is_bare ? codes : Codes();
    if (placed.size() > 4 * limits::pasted_figures)
      fail("this paste is {}", limits::past(limits::pasted_figures, "figures for codes"));
  }

  std::vector<Placed> placed;
  Codes first_codes;
  bool has_an_opening = false;  // figures before the first code of the paste or of a line

 private:
  Owners owners_in(const std::vector<Figure>& figures, const Codes& named) {
    if (named.size() == 1 || (named.empty() && row_.size() <= 1))
      return {figures.size(), named.empty() ? current_ : named[0]};
    if (named.empty()) return pair_off(figures, row_, true);
    const bool opens_the_line = !figures.empty() && figures[0].codes_before == 0;
    has_an_opening = has_an_opening || opens_the_line;
    return pair_off(figures, named, opens_the_line && codes_come_last_);
  }

  void meet(Code code, bool is_bare, std::size_t on_its_line) {
    const bool is_new = !contains(group_, code);
    if (is_new && (std::exchange(has_summed_, false) || group_.size() == Puzzle::most_kept_codes))
      group_.clear();
    if (is_new) group_.push_back(code);
    if (first_codes.size() < Puzzle::most_kept_codes && !contains(first_codes, code))
      first_codes.push_back(code);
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
  bool codes_come_last_;
  Codes group_;
  Codes row_;
  std::optional<Code> current_;
  bool was_bare_ = false;
  bool has_a_list_ = false;
  bool has_summed_ = false;
};

/// If `codes_come_last`, a line with a code is taken before the lines that lead up to it.
Placer place_lines(std::string_view text, const Paste& paste, bool codes_come_last) {
  Placer placer(paste, codes_come_last);
  std::vector<FigureLine> waiting;
  for_each_figure_line(text, [&](FigureLine& line) {
    if (codes_come_last && line.codes.empty() && waiting.size() < limits::pasted_figures)
      return waiting.push_back(line);
    placer.take(line);
    for (FigureLine& earlier : std::exchange(waiting, {})) placer.take(earlier);
  });
  for (FigureLine& line : waiting) placer.take(line);
  if (placer.first_codes.empty()) placer.placed.clear();
  for (Placed& at : placer.placed) {
    if (at.is_opening) at.so_far = placer.first_codes;
  }
  return placer;
}

/// A reading is better for each code that gets a figure near its presses, and each that is right.
std::pair<std::size_t, std::size_t> merit(const std::vector<Placed>& placed) {
  std::set<std::optional<Code>> served;
  std::size_t right = 0;
  for (const Placed& at : placed) {
    const double distance = distance_from_presses(at.figure, at.code);
    if (distance < a_robot_away) served.insert(at.code);
    if (distance == 0) ++right;
  }
  return {served.size() + right, served.size()};
}

}  // namespace

std::vector<Placed> place_figures(std::string_view text, const Paste& paste) {
  const Placer plain = place_lines(text, paste, false);
  if (!plain.has_an_opening) return plain.placed;
  return std::ranges::max(plain.placed, place_lines(text, paste, true).placed, {}, merit);
}

}  // namespace keypad
