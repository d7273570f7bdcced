#include "cli/suggest.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace keypad::cli {
namespace {

std::size_t edit_distance(std::string_view typed, std::string_view name) {
  std::vector<std::size_t> row(name.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : typed) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == name[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string suggestion(std::string_view typed, std::span<const std::string_view> names) {
  constexpr std::size_t farthest = 2;
  const auto distance = [&](std::string_view name) {
    return typed.size() > name.size() + farthest ? typed.size() : edit_distance(typed, name);
  };
  const std::string_view nearest = std::ranges::min(names, {}, distance);
  return distance(nearest) <= farthest ? "; did you mean " + quote(nearest) + '?' : "";
}

}  // namespace keypad::cli
