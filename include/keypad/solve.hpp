// Exact answers at any depth.
#pragma once

#include "keypad/prices.hpp"

namespace keypad {

/// The puzzle's answer: the sum of presses × value over the codes.
Integer total(const Tally& tally, Robots robots);

/// The fewest keys that the person must press to type `code`.
Integer presses(Code code, Robots robots);

/// What each move on the pad of the robot nearest the door costs the person.
Level<Integer> level_at(Robots robots);

/// Answers for a list of robot counts. Neighbouring counts share their work.
class Solver {
 public:
  /// Refuses a list that is past a limit, before any work is done.
  explicit Solver(RobotList robots, Settings settings = {});

  const RobotList& robots() const { return robots_; }
  const std::optional<Modulus>& modulus() const { return settings_.modulus; }

  /// Gives each total, with its index, in the list's order and as soon as it is known.
  void for_each_total(const Tally& codes,
                      const std::function<void(std::size_t, const Integer&)>& visit) const;

  /// The prices at every count. They are all held at once, so lower limits apply.
  std::vector<Prices> prices() const;

 private:
  std::vector<std::size_t> working_order() const;

  RobotList robots_;
  Settings settings_;
};

}  // namespace keypad
