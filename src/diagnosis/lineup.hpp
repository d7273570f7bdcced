// Runs millions of mistaken solvers in milliseconds, in machine words that are left to wrap round.
//
// A mixture of mistakes on the directional pad needs a run of the cost engine. One on the door's
// pad only adds to the total, so each of those costs one addition.
#pragma once

#include <functional>
#include <span>
#include <tuple>
#include <vector>

#include "diagnosis/mixtures.hpp"

namespace keypad {

/// No solver rarer than this is tried.
inline constexpr Rarity rarest = 28;

/// A number type for the cost engine: exact in its low 64 bits, and rough in its size.
struct Cost {
  Word low = 0;
  double size = 0;

  Cost& operator+=(const Cost& other) {
    low += other.low;
    size += other.size;
    return *this;
  }
};

/// Observations as one equation modulo 2^64: the sum of weight × cost is the total. Each is scaled
/// at random and added, so a solver that meets the one equation almost surely gives them all.
struct Fingerprint {
  NumericTable<Word> weights;
  Word total = 0;

  // The plain sums, roughly, to rule out solvers whose totals are of another size.
  NumericTable<double> rough_weights;
  double rough_total = 0;

  bool adds_part_1;
  Rarity wrap_32_rarity;
  Rarity wrap_64_rarity;

  /// For solvers that make their sum as `base` does.
  Fingerprint(std::span<const Observation> observations, const Model& base);

  /// Those that have a weight.
  std::vector<Move> moves() const;
};

class Lineup {
 public:
  /// A place in the line-up. The lesser is the likelier.
  struct Suspect {
    Rarity rarity;
    std::size_t directional;  // a mixture on each pad
    std::size_t robots;
    std::size_t door;

    friend bool operator==(const Suspect&, const Suspect&) = default;
    friend bool operator<(const Suspect& a, const Suspect& b) {
      return std::tie(a.rarity, a.directional, a.robots, a.door) <
             std::tie(b.rarity, b.directional, b.robots, b.door);
    }
  };

  explicit Lineup(Robots meant);

  /// The mistakes to try on the door's pad, which depend on the moves that an input makes.
  void set_door_mistakes(std::vector<Mistake> mistakes) { door_ = Mixtures(std::move(mistakes)); }

  /// Visits each suspect of at most that rarity whose total is of the right size, or could wrap
  /// round to it, with its total for the fingerprint's weights.
  void for_each(const Fingerprint& print, Rarity most, auto visit) const {
    const std::span doors = door_.all();
    for_each_row(print, most, [&](Suspect row, std::span<const Word> totals) {
      for (std::size_t door = 0; door < totals.size(); ++door) {
        visit(Suspect{row.rarity + doors[door].rarity, row.directional, row.robots, door},
              totals[door]);
      }
    });
  }

  /// `base`, with the suspect's mistakes too.
  Explanation describe(const Suspect& suspect, Explanation base) const;

 private:
  /// The suspects that differ only on the door's pad, and the costs below it.
  struct Row {
    Suspect first;
    Level<Cost> level;
  };

  void for_each_row(const Fingerprint& print, Rarity most,
                    const std::function<void(Suspect, std::span<const Word>)>& visit) const;

  std::vector<Row> rows_;
  std::vector<Level<Cost>> part_1_levels_;  // by directional mixture
  Mixtures door_{{}};
};

}  // namespace keypad
