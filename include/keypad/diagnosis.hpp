// Reads a wrong total as the fingerprint of a bug.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "keypad/explanation.hpp"
#include "keypad/puzzle.hpp"
#include "keypad/robots.hpp"

namespace keypad {

struct Diagnosis {
  enum class Direction { right, high, low };

  Robots robots;
  Direction direction = Direction::right;
  std::vector<Explanation> explanations;  // the simplest first
  std::vector<OtherMistake> others;

  bool is_explained() const { return !explanations.empty() || !others.empty(); }
};

/// Part 1 or part 2: the one whose total is nearer to `answer` by ratio.
Robots likely_robots(const Tally& tally, const Integer& answer);

Diagnosis diagnose(const Puzzle& puzzle, const Integer& answer, Robots robots);

}  // namespace keypad
