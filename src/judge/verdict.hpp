// From some runs to a verdict.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "judge/run.hpp"
#include "judge/totals.hpp"

namespace keypad::judge {

enum class Verdict { right, wrong, crashed, slow, untested };

/// What one run comes to, the worst last. A silent one is a test that passed, and so gave no total.
enum class Outcome { passed, silent, bad_status, broke, timed_out, wrong };

/// The runs on trials, and how to read them.
struct Record {
  std::vector<Part> parts;
  Places places = Places(parts.size());
  std::deque<Run> runs = {};
  std::int64_t usual_status = 0;   // of the run in which the totals were found
  bool tests_its_answers = false;  // so that status says only that the codes are not its own
  bool is_cut_short = false;       // it never ends, so each run is ended after its totals

  std::optional<Integer> total_in(const Run& run, std::size_t part) const;
  Outcome outcome_of(const Run& run) const;

  /// The first with the worst outcome, unless all passed. A failure on a long input shows nothing.
  const Run* failure() const;

  /// The codes of the runs in which that part, or else every part that it gives, was right.
  std::vector<Code> codes_passed(std::optional<std::size_t> part = {}) const;

  /// Whether the codes that passed make every move of real inputs.
  bool covers_every_move() const;

  Verdict verdict() const;
};

}  // namespace keypad::judge
