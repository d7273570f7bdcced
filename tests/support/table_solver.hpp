// A plain memoized recursion over a table of routes, as people write it, with mistakes planted.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "keypad/explanation.hpp"
#include "support/random_codes.hpp"

namespace support {

/// Replaced routes by pad and move: "dvA" or "n29".
using Table = std::map<std::string, std::string>;

inline std::string entry(const keypad::Pad& pad, keypad::Move move) {
  return {pad.name()[0], symbol(move.from), symbol(move.to)};
}

inline Table table_of(const keypad::Explanation& explanation) {
  Table table;
  for (const auto& route : explanation.routes)
    table[entry(*route.pad, route.move)] = route.typed.keys();
  return table;
}

class TableSolver {
 public:
  explicit TableSolver(Table table, bool searches_the_door = false)
      : table_(std::move(table)), searches_the_door_(searches_the_door) {}

  mpz_class presses(const std::string& keys, std::size_t pads,
                    const keypad::Pad& pad = keypad::numeric_pad) {
    if (pads == 0) return static_cast<unsigned>(keys.size());
    mpz_class& sum = memo_[{pad.name()[0] + keys, pads}];
    if (sum != 0) return sum;
    keypad::for_each_move(keys, [&](keypad::Move move) {
      const auto route =
          table_.try_emplace(entry(pad, move), ordered_route(pad, move).keys()).first;
      mpz_class cheapest = presses(route->second, pads - 1, keypad::directional_pad);
      for (const keypad::Route rival : candidate_routes(pad, move)) {
        if (searches_the_door_ && &pad == &keypad::numeric_pad && !zigzags(rival))
          cheapest = std::min(
              cheapest, presses(std::string(rival.keys()), pads - 1, keypad::directional_pad));
      }
      sum += cheapest;
    });
    return sum;
  }

  mpz_class total(const std::vector<std::string>& codes, std::size_t robots) {
    mpz_class sum;
    for (const std::string& code : codes) sum += presses(code, robots + 1) * std::stoi(code);
    return sum;
  }

 private:
  Table table_;
  bool searches_the_door_;
  std::map<std::pair<std::string, std::size_t>, mpz_class> memo_;
};

enum class Slip { wrong_arrow, missing_arrow, extra_arrow, other_order };

/// A move's best route with that slip in it, if the route is long enough to have one.
inline std::string slipped(const keypad::Pad& pad, keypad::Move move, Slip slip, Random& random) {
  std::string arrows(ordered_route(pad, move).arrows());
  const char arrow = "<>^v"[random() % 4];
  if (slip == Slip::extra_arrow) {
    arrows.insert(random() % (arrows.size() + 1), 1, arrow);
  } else if (!arrows.empty()) {
    const std::size_t place = random() % arrows.size();
    if (slip == Slip::wrong_arrow) arrows[place] = arrow;
    if (slip == Slip::missing_arrow) arrows.erase(place, 1);
    if (slip == Slip::other_order) arrows = arrows.substr(place) + arrows.substr(0, place);
  }
  return arrows + 'A';
}

/// Five codes as in a real input: each has three different digits.
inline std::vector<std::string> puzzle_input(Random& random) {
  std::vector<std::string> codes;
  while (codes.size() < 5) {
    const std::string code = random_code(random);
    const bool repeats = code[0] == code[1] || code[1] == code[2] || code[0] == code[2];
    if (!repeats && std::ranges::count(codes, code) == 0) codes.push_back(code);
  }
  return codes;
}

}  // namespace support
