// Short names for what is done with lists everywhere. Pipelines of views take longer to compile.
#pragma once

#include <algorithm>
#include <functional>
#include <ranges>
#include <set>
#include <span>
#include <vector>

namespace keypad {

using std::ranges::contains;

/// Null if there is none.
auto* first_that(const auto& items, auto test) {
  const auto found = std::ranges::find_if(items, test);
  return found == std::end(items) ? nullptr : &*found;
}

auto mapped(const auto& items, auto change) {
  std::vector<std::decay_t<decltype(std::invoke(change, *std::begin(items)))>> all;
  all.reserve(std::size(items));
  for (const auto& item : items) all.push_back(std::invoke(change, item));
  return all;
}

template <class Items>
auto filtered(const Items& items, auto test) {
  std::vector<std::ranges::range_value_t<Items>> kept;
  std::ranges::copy_if(items, std::back_inserter(kept), test);
  return kept;
}

/// In the order in which they first come.
template <class Item>
std::vector<Item> distinct(const std::vector<Item>& items) {
  std::set<Item> seen;
  return filtered(items, [&](const Item& item) { return seen.insert(item).second; });
}

/// The first so many, or all that there are.
auto up_to(std::size_t most, const auto& items) {
  return std::span(items).first(std::min(most, std::size(items)));
}

}  // namespace keypad
