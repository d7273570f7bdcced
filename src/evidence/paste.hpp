// What a paste says of a solver: each figure and each key is accounted for, is a fault, or is left.
#pragma once

#include <map>

#include "evidence/figures.hpp"
#include "input/cursor.hpp"
#include "keypad/diagnosis.hpp"

namespace keypad {

/// A figure, with what it is taken for.
struct Claim {
  enum class Measure { presses, complexity, total };

  Puzzle puzzle;  // one code, unless it is a total
  Robots robots;
  Measure measure = Measure::presses;
  Integer right;
  Numeral numeral = {};
  std::string text = {};  // as it was written

  static Claim of(const Puzzle& puzzle, Robots robots, Measure measure);
  std::string code() const { return measure == Measure::total ? "" : puzzle.codes()[0].keys(); }
  Diagnosis::Direction direction() const;
  bool is_wrong() const { return direction() != Diagnosis::Direction::right; }
  Observation observation() const;
};

/// Something on a line.
struct Remark {
  std::uint64_t line = 0;
  std::string text;
};

struct Paste {
  std::vector<Claim> claims;
  Replacements faults;        // in its keys
  Replacements routes;        // all that its keys take
  std::vector<Remark> flaws;  // faults that are neither figures nor routes, each a sentence
  std::vector<Remark> left;   // figures and keys that could not be accounted for

  // What its keys tell of its figures.
  std::map<std::uint64_t, std::string> code_on_line;
  std::map<std::string, std::set<Word>> lengths_by_code;
  std::set<std::uint64_t> lines_of_moves;

  bool has_faults() const;
  bool is_empty() const { return claims.empty() && flaws.empty() && lengths_by_code.empty(); }
  Evidence evidence() const;

  /// Those with a wrong figure, for that count or for any.
  std::vector<Diagnosis::WrongCode> wrong_codes(std::optional<Robots> robots = {}) const;
};

/// `text` is the start of what `cursor` holds. Keys are read to the end, and figures only from it.
Paste read_paste(Cursor& cursor, std::string_view text, std::optional<Robots> robots);

/// With no `name`, a route's place is given as the keys for its code.
Paste read_paste(const std::string& text, std::string_view name, std::optional<Robots> robots);

/// For a text that need not be a paste: empty if it cannot be read as one.
Paste paste_if_any(const std::string& text, std::string_view name, std::optional<Robots> robots);

/// A figure in its place in a paste.
struct Placed {
  Figure figure;
  std::uint64_t line;
  std::optional<Code> code;
  std::vector<Code> so_far;           // since the last total
  bool is_opening = false;            // before every code, and so taken with those that follow
  std::optional<Robots> listed = {};  // its place in a list by depth
};

/// Its steps. `paste` holds what the keys tell, and the figures view both that and `text`.
void read_keys(Cursor& cursor, std::optional<Robots> robots, Paste& paste);
std::vector<Placed> place_figures(std::string_view text, const Paste& paste);
void sift_figures(std::vector<Placed>& placed, const Paste& paste);
void read_figures(std::string_view text, const std::vector<Robots>& counts, Paste& paste);

}  // namespace keypad
