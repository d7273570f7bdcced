// What one run shows by itself, when it is the solver's run on its own codes.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evidence/paste.hpp"
#include "judge/verdict.hpp"

namespace keypad::judge {

/// A number that is, or is near, a part's total for some codes that the project holds.
struct OwnTotal {
  std::size_t part = 0;
  Trial codes;
  Integer number;
  bool is_right = false;
  bool is_example = false;
  std::optional<Diagnosis> fault =
      {};  // if the runs, or a mistake that gives it, tie it to the codes
};

/// The numbers that are labelled as a part's total, or near it for one of `inputs`; the last first.
std::vector<const Number*> likely_totals(const Run& run, const Part& part,
                                         std::span<const Trial> inputs, double within = 0.4);

/// For `sets` and the example. `is_followed` says that swapping the one set changes what it prints.
std::vector<OwnTotal> own_totals(const Run& run, const Record& record, std::vector<Trial> sets,
                                 bool is_followed);

/// What it printed, read as a paste; nothing if that cannot be read.
Paste printed_paste(const Run& run, std::optional<Robots> robots);

/// A known mistake that gives its figures or its keys for single codes.
std::optional<Diagnosis> fault_in_figures(const Run& run, std::span<const Part> parts);

}  // namespace keypad::judge
