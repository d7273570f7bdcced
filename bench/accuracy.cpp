#include "harness.hpp"
#include "support/planted.hpp"

namespace bench {

void bench_accuracy(Harness& harness) {
  using enum support::Slip;
  support::Random random(harness.seed);
  constexpr int rounds = 200;
  harness.report_rate("judge lists exactly the planted faults",
                      support::score_measuring(random, rounds), rounds, 95, true);

  const std::vector typos{wrong_arrow, missing_arrow, extra_arrow};
  const support::TypoScore wrong = support::score_typos(random, rounds, 25, {wrong_arrow});
  const support::TypoScore deep = support::score_typos(random, rounds, 25, typos);
  const support::TypoScore shallow = support::score_typos(random, rounds, 2, typos);
  harness.report_rate("A wrong arrow, 25 robots: named first", wrong.first_names_it, rounds, 85,
                      true);
  harness.report_rate("Any typo, 25 robots: named first", deep.first_names_it, rounds, 85, true);
  harness.report_rate("Any typo, 25 robots: only others blamed", deep.only_innocent, rounds, 5,
                      false);
  harness.report_rate("Any typo, 2 robots: its code is named", shallow.code_named, rounds, 80,
                      true);
  harness.report_rate("Any typo, 2 robots: only others blamed", shallow.only_innocent, rounds, 5,
                      false);
  harness.report_rate("A chance number explained, 2 robots", support::score_chance(random, 2000, 2),
                      2000, 1, false);
  harness.report_rate("A chance number explained, 25 robots",
                      support::score_chance(random, 300, 25), 300, 0, false);
}

}  // namespace bench
