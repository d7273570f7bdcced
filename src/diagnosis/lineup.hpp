// Runs millions of mistaken solvers in milliseconds, in machine words that are left to wrap round.
//
// A mixture of mistakes on the directional pad needs a run of the cost engine. One on the door's
// pad only adds to the total, so each of those costs one addition.
#pragma once

#include "diagnosis/mistakes.hpp"

namespace keypad {

/// Every mixture of some mistakes in routes that is simple enough to try, the simplest first.
struct Mixtures {
  /// Mixture 0 is empty, and each other is an earlier one and one more mistake.
  struct Mixture {
    Rarity rarity;
    std::size_t earlier;
    std::size_t mistake;
  };

  explicit Mixtures(std::vector<Mistake> singles);
  Mistake as_one(std::size_t mixture) const;

  std::vector<Mistake> mistakes;
  std::vector<Mixture> all{{0, 0, 0}};
};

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
  /// For solvers that make their sum as `base` does.
  Fingerprint(Observations observations, const Model& base);

  NumericTable<Word> weights;
  Word total = 0;

  std::vector<Move> moves;  // those that have a weight
  Level<Cost> uses;         // the same sum, in the costs below the door's ordered routes
  double rough_total = 0;   // it and the sizes in `uses` are not scaled

  bool adds_part_1;
  Rarity wrap_32_rarity;
  Rarity wrap_64_rarity;
};

/// A place in the line-up. The lesser is the likelier.
struct Suspect {
  Rarity rarity;
  std::size_t directional;  // a mixture on each pad
  std::size_t robots;
  std::size_t door;

  friend auto operator<=>(const Suspect&, const Suspect&) = default;
};

class Lineup {
 public:
  explicit Lineup(Robots meant);

  /// Visits each suspect of at most that rarity whose total is of the right size, or could wrap
  /// round to it, with its total for the fingerprint's weights. `visit` may lower `most`.
  void for_each(const Fingerprint& print, const Rarity& most, auto visit) const {
    std::vector<Word> totals(door.all.size());
    for_each_row(print, most, [&](Suspect row, Doors doors, Word total, const Word* extras) {
      visit(row, totals[0] = total);
      for (std::size_t i = 1; i < doors.size(); ++i) {
        totals[i] = totals[doors[i].earlier] + extras[doors[i].mistake];
        visit(Suspect{row.rarity + doors[i].rarity, row.directional, row.robots, i}, totals[i]);
      }
    });
  }

  /// `base`, with the suspect's mistakes too.
  Explanation describe(const Suspect& suspect, Explanation base) const;

  Mixtures door{{}};  // they depend on the moves that an input makes

 private:
  using Doors = std::span<const Mixtures::Mixture>;

  /// The suspects that differ only on the door's pad, and the costs below it.
  struct Row {
    Suspect first;
    Level<Cost> level;
  };

  /// With the door's mixtures that are likely enough, the first total, and what each mistake adds.
  void for_each_row(const Fingerprint& print, const Rarity& most,
                    const std::function<void(Suspect, Doors, Word, const Word*)>& visit) const;

  std::vector<Row> rows_;
  std::vector<Level<Cost>> part_1_levels_;  // by directional mixture
};

/// Those in the line-up that give every observation.
std::vector<Explanation> match(Observations observations, Robots meant);

/// Solves for the costs that make some solver, perhaps one of `leads`, give every observation.
std::vector<Explanation> fit(Observations observations, Robots meant,
                             std::vector<Explanation> leads);

}  // namespace keypad
