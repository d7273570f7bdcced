#include "core/equations.hpp"

#include <map>

#include "support/testing.hpp"

using namespace keypad;

TEST_CASE("equations fix some sums and not others, and refuse a contradiction") {
  Equations equations;
  CHECK(equations.add({1, 1, 0}, 5));
  CHECK(equations.add({0, 2, 2}, -6));
  CHECK(equations.add({2, 4, 2}, 4));
  CHECK(equations.rank() == 2);
  CHECK_FALSE(equations.add({1, 0, -1}, 7));
  CHECK(equations.value_of({1, 0, -1}) == Integer(8));
  CHECK(equations.value_of({0, 1, 1}) == Integer(-3));
  CHECK_FALSE(equations.value_of({1, 0, 0}).has_value());
}

TEST_CASE("a multiple of an unknown is found even if it is larger than the prime") {
  Equations equations;
  const Integer large = Integer(1) << 58;
  CHECK(equations.add({3}, 3 * large));
  CHECK(equations.value_of({999}) == Integer(999 * large));
}

TEST_CASE("a few unknowns are found from far fewer equations than there are unknowns") {
  support::Random random(31);
  for (std::size_t round = 0; round < 20; ++round) {
    std::map<std::size_t, Integer> planted;
    while (planted.size() < 1 + round % 3)
      planted[random() % 60] =
          to_integer(1 + random() % 1'000'000'000'000) * (random() % 2 == 0 ? 1 : -1);
    Equations equations;
    for (int row = 0; row < 20; ++row) {
      Equations::Weights weights(60);
      for (Integer& weight : weights) weight = to_integer(random() % 1000);
      Integer total;
      for (const auto& [unknown, value] : planted) total += weights[unknown] * value;
      REQUIRE(equations.add(weights, total));
    }
    const auto solution = equations.sparsest_solution();
    CHECK((std::map(solution.begin(), solution.end()) == planted));
  }
}
