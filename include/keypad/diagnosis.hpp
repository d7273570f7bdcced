// Reads evidence as the fingerprint of a bug.
//
// Someone's solver gives 127900 for the example, where 126384 is right. That is an observation.
// Line up the solvers that people write by mistake, likeliest first, and run the cost engine on the
// routes of each. The one that types 3 to 7 as `^^<<A` spends 4 more presses on 379A, and
// 126384 + 4 × 379 is 127900: that solver is an explanation. So is one with a typo in A to 3, which
// costs 4 more as well; it is rarer, and comes later. More evidence tells them apart, since an
// explanation has to give it all: a second total would, and so would the solver's keys or its table
// of routes, which are tried before the line-up. With dozens of totals, the costs that no line-up
// holds can be solved for, as unknowns.
#pragma once

#include "keypad/explanation.hpp"

namespace keypad {

struct Evidence {
  std::vector<Observation> observations;
  Replacements faults = {};              // routes that the solver was seen to get wrong
  std::vector<Replacements> leads = {};  // sets of routes that it may take, such as a table's
};

/// Part 1 or part 2: the one whose total is nearer to `answer` by ratio.
Robots likely_robots(const Tally& tally, const Integer& answer);

/// One for each robot count at which something is wrong, the fewest robots first. `robots` is meant
/// by the observations that do not say, and by the faults.
std::vector<Diagnosis> diagnose_each_count(Evidence evidence, Robots robots);

/// The first of those. Without `robots` it tries both parts, and takes the likelier explanation.
Diagnosis diagnose(const Evidence& evidence, std::optional<Robots> robots = {});
Diagnosis diagnose(Observations observations, std::optional<Robots> robots = {});
Diagnosis diagnose(const Puzzle& puzzle, const Integer& answer, std::optional<Robots> robots = {});

}  // namespace keypad
