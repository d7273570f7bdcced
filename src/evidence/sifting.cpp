// Tells a paste's figures by their neighbours: plain facts, counters, terms of a sum, lists by
// depth.
#include "core/limits.hpp"
#include "evidence/paste.hpp"

namespace keypad {
namespace {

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
  for (Placed* const each : figures) {  // NOLINT(misc-const-correctness): it is kept, to be changed
    depth += step;
    if (depth < 0 || depth >= std::ssize(rights)) continue;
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

void sift_figures(std::vector<Placed>& placed, const Paste& paste) {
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
}

}  // namespace keypad
