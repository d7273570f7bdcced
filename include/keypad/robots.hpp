// Robot counts, and lists of them.
#pragma once

#include <compare>
#include <cstddef>
#include <vector>

#include "keypad/integer.hpp"

namespace keypad {

/// How many robots work directional pads. The door's robot is not counted.
struct Robots {
  std::size_t count = 0;
  friend constexpr auto operator<=>(Robots, Robots) = default;
};

inline constexpr Robots part_1{2};
inline constexpr Robots part_2{25};

/// "1 robot", "25 robots".
std::string to_string(Robots robots);

/// A count as a user gave it: modulo M, it may have thousands of digits.
struct BigRobots {
  Integer count;

  static BigRobots of(Robots robots) { return {to_integer(robots.count)}; }

  /// Refuses a count past `limit`, naming `purpose`.
  Robots at_most(std::size_t limit, std::string_view purpose, Error::Cause cause = {}) const;
};

/// Counts in the order asked. Ranges are held by their ends, since their entries may be huge.
class RobotList {
 public:
  /// `25`, `2,25`, `0..25`, `1e4`, `2^10` and mixtures of them. `what` names it in errors.
  static RobotList parse(std::string_view text, std::string_view what = "robots");

  void append(const BigRobots& first, const BigRobots& last);
  void append(const BigRobots& robots) { append(robots, robots); }

  std::size_t size() const { return size_; }
  BigRobots operator[](std::size_t index) const;
  BigRobots largest() const { return {largest_}; }

 private:
  struct Range {
    std::size_t index;
    Integer first;
  };

  std::vector<Range> ranges_;
  std::size_t size_ = 0;
  Integer largest_;
};

}  // namespace keypad
