// A solver's runs, where its totals are among the numbers that they printed, and their verdict.
#pragma once

#include <deque>

#include "core/numeral.hpp"
#include "core/text.hpp"
#include "keypad/measure.hpp"
#include "os/process.hpp"

namespace keypad::judge {

/// The totals that a solver should print, by their robot counts.
using Parts = std::vector<Robots>;

/// Where a number stands from one run to the next.
struct Place {
  std::string caption;          // its stream, and the word before it
  std::optional<Robots> label;  // if a label such as `Part 2:` is all that stands before it
  std::size_t from_end = 0;     // how many more follow that are alike

  bool is_like(const Place& other) const {
    return caption == other.caption && label == other.label;
  }
};

struct Number {
  Place place;
  Numeral numeral;
  std::optional<Robots> heading;  // the last part that was named
  bool is_keys = false;           // then it is their length

  const Integer& value() const { return numeral.value; }

  /// To six digits at least, which is what C and C++ print of a double.
  bool is(const Integer& total) const {
    return numeral.is(total) && abs(numeral.value - total) * 100'000 <= total;
  }
};

struct Run {
  Run(Trial codes, os::Result result, const Parts& parts);

  Trial trial;
  std::vector<Integer> rights;  // by part
  os::Result process;           // with only the two ends of each stream
  std::vector<Number> numbers;  // the last few thousand, and any that is labelled or right

  std::string text() const { return process.output + '\n' + process.errors; }
  bool printed(const Integer& number) const;
  bool printed_about(const Integer& total) const;  // perhaps rounded
  bool ended_well() const { return process.ended_well(); }
  bool timed_out() const { return process.end == os::Result::End::timed_out; }
  bool ended_like(const Run& other) const {
    return process.end == other.process.end && process.status == other.process.status;
  }

  /// `right`, if a number in a like place is that, since debugging output may come and go.
  std::optional<Integer> total_at(const Place& place, const Integer& right) const;

  /// The presses for each code, if it printed those, its keys or its complexities, and they add up.
  std::optional<std::vector<Integer>> presses_behind(const Integer& total) const;
};

/// Without the last three, only a total that is right can be found.
struct Comparison {
  const Run& first;
  const Run* other = nullptr;      // on other codes
  const Run* again = nullptr;      // on the first input
  const Run* reordered = nullptr;  // on its codes, each in another place
};

/// For each part, where its total is printed, if it is. None at all unless one follows the codes.
using Places = std::vector<std::optional<Place>>;
Places find_totals(const Comparison& runs, const Parts& parts);

std::size_t found_in(const Places& places);

enum class Verdict { right, wrong, crashed, slow, untested };

/// What one run comes to, the worst last. A silent one is a test that passed, and so gave no total.
enum class Outcome { passed, silent, bad_status, broke, timed_out, wrong };

/// The runs on trials, and how to read them.
struct Record {
  Parts parts;
  Places places = Places(parts.size());
  std::deque<Run> runs = {};
  std::int64_t usual_status = 0;   // of the run in which the totals were found
  bool tests_its_answers = false;  // so that status says only that the codes are not its own
  bool is_cut_short = false;       // it never ends, so each run is ended after its totals

  bool has_a_total() const { return found_in(places) > 0; }
  bool has_every_total() const { return found_in(places) == parts.size(); }
  bool always_fails() const { return std::ranges::none_of(runs, &Run::ended_well); }

  std::optional<Integer> total_in(const Run& run, std::size_t part) const;
  Outcome outcome_of(const Run& run) const;

  /// The first with the worst outcome, unless all passed. A failure on a long input shows nothing.
  const Run* failure() const;

  /// The codes of the runs in which that part, or else every part that it gives, was right.
  std::set<Code> codes_passed(std::optional<std::size_t> part = {}) const;

  /// Whether the codes that passed make every move of real inputs.
  bool covers_every_move() const;

  Verdict verdict() const;
};

}  // namespace keypad::judge
