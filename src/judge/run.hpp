// One run of a solver, and where its totals are among the numbers that it printed.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/numeral.hpp"
#include "keypad/measure.hpp"
#include "keypad/solve.hpp"
#include "os/process.hpp"

namespace keypad::judge {

/// A total that the solver should print.
struct Part {
  Robots robots;
  Prices prices;

  Integer total(const Trial& trial) const;
};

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

  /// To six digits at least, which is what C and C++ print of a double.
  bool is(const Integer& total) const {
    return numeral.is(total) && abs(numeral.value - total) * 100'000 <= total;
  }
};

struct Run {
  Run(Trial codes, os::Result result, std::span<const Part> parts);

  Trial trial;
  os::Result process;           // with only the two ends of each stream
  std::vector<Number> numbers;  // the last few thousand, and any that is labelled or right

  bool printed(const Integer& number) const;
  bool timed_out() const { return process.end == os::Result::End::timed_out; }
  bool ended_like(const Run& other) const {
    return process.end == other.process.end && process.status == other.process.status;
  }

  /// `right`, if a number in a like place is that, since debugging output may come and go.
  std::optional<Integer> total_at(const Place& place, const Integer& right) const;

  /// The presses for each code, if it printed those, its keys or its complexities, and they add up.
  std::optional<std::vector<Integer>> presses_behind(const Integer& total) const;
};

}  // namespace keypad::judge
