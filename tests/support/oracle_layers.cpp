#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <tuple>

#include "oracle.hpp"
#include "oracle_pads.hpp"

namespace oracle {
namespace {

using Costs = std::map<std::pair<char, char>, mpz_class>;

/// The cost of every move on `pad`, given those on the pad that steers it.
Costs layer_costs(std::string_view pad, const Costs& steering) {
  Costs costs;
  for (const char from : pad) {
    if (from == gap) continue;
    std::set<std::pair<char, char>> settled;
    std::set<std::tuple<mpz_class, char, char>> frontier{{0, from, 'A'}};
    while (!frontier.empty()) {
      const auto [spent, arm, last] = frontier.extract(frontier.begin()).value();
      if (!settled.emplace(arm, last).second) continue;
      const mpz_class pressed = spent + steering.at({last, 'A'});
      mpz_class& best = costs.try_emplace({from, arm}, pressed).first->second;
      if (pressed < best) best = pressed;
      for (const char arrow : std::string_view("<>^v")) {
        const char next = neighbour(pad, arm, arrow);
        if (next == gap || next == off_pad) continue;
        frontier.emplace(spent + steering.at({last, arrow}), next, arrow);
      }
    }
  }
  return costs;
}

const Costs& door_costs(std::size_t robots) {
  static std::vector<Costs> levels = [] {
    Costs person;
    for (const char from : robot_keys) {
      for (const char to : robot_keys) person[{from, to}] = 1;
    }
    return std::vector{person};
  }();
  while (levels.size() <= robots) levels.push_back(layer_costs(robot_pad, levels.back()));

  static std::map<std::size_t, Costs> doors;
  if (!doors.contains(robots)) doors[robots] = layer_costs(door_pad, levels[robots]);
  return doors[robots];
}

}  // namespace

mpz_class presses(const std::string& code, std::size_t robots) {
  const Costs& costs = door_costs(robots);
  mpz_class sum;
  for (std::size_t i = 0; i < code.size(); ++i)
    sum += costs.at({i == 0 ? 'A' : code[i - 1], code[i]});
  return sum;
}

mpz_class total(const std::vector<std::string>& codes, std::size_t robots) {
  mpz_class sum;
  for (const std::string& code : codes) {
    sum += presses(code, robots) * mpz_class(code.substr(0, code.size() - 1), 10);
  }
  return sum;
}

std::uint64_t total_modulo(const std::vector<std::string>& codes, std::size_t robots,
                           std::int64_t prime) {
  // The coefficients of a(n-10) to a(n-1).
  constexpr std::array<std::int64_t, 10> published{-2, -3, 4, -3, -4, 6, -1, -1, 4, 1};
  std::array<std::int64_t, 10> window{};
  for (std::size_t i = 0; i < window.size(); ++i) {
    window[i] = mpz_class(total(codes, i + 1) % static_cast<int>(prime)).get_si();
  }
  for (std::size_t first = 1; first < robots; ++first) {
    const std::int64_t next =
        std::inner_product(window.begin(), window.end(), published.begin(), std::int64_t{0});
    std::copy(window.begin() + 1, window.end(), window.begin());
    window.back() = next % prime;
  }
  return static_cast<std::uint64_t>((window.front() + prime) % prime);
}

}  // namespace oracle
