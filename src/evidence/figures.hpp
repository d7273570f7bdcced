// Finds the numbers in a paste or in a solver's output, and what the words beside them say.
//
//   Part 2: 379A (robot 3) 1.5e3 in 62 ms
//   label   code  count    figure   named
#pragma once

#include <functional>

#include "core/numeral.hpp"
#include "keypad/code.hpp"
#include "keypad/robots.hpp"

namespace keypad {

/// How far a robot more or fewer takes a figure, with a margin, by `ratio_between`.
inline constexpr double a_robot_away = 1.1;

struct Figure {
  enum class Kind {
    plain,
    has_a_name,  // one that is not known, and so may be another word for presses
    keys,        // a run of keys, with its length for its value
    no_number    // None, inf or NaN
  };

  Kind kind = Kind::plain;
  std::string_view text;
  Numeral numeral;
  std::string caption;           // the last word before it on its line, in lower case
  std::optional<Robots> part;    // by a label such as `Part 2`
  bool is_labelled = false;      // nothing but words for a total stand between that and it
  std::optional<Word> depth;     // as in `depth 3` or `3 robots`, before it on its line
  bool is_factor = false;        // it follows another and `*`
  std::size_t codes_before = 0;  // on its line

  const Integer& value() const { return numeral.value; }
};

struct FigureLine {
  std::uint64_t number = 0;
  std::vector<Code> codes;
  std::vector<Figure> figures;  // without those that a unit or a known noun names
  bool sums_up = false;         // it speaks of a part or a total
  bool has_a_move = false;

  /// `126 384` and `1,26,384` may be lists. Last on a line, each is one number if that is near one
  /// of `rights`.
  void join_groups(const std::vector<Integer>& rights);
};

/// The lines view `text`.
void for_each_figure_line(std::string_view text, const std::function<void(FigureLine&)>& visit);

}  // namespace keypad
