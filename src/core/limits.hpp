// The library's limits. docs/limits.md gives the reason for each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace keypad::limits {

inline constexpr std::size_t code_digits = 1'000'000;
inline constexpr std::size_t title_bytes = 1'000;
inline constexpr std::size_t answer_digits = 50'000'000;

inline constexpr std::size_t count_digits = 10'000;
inline constexpr std::size_t list_entries = 100'001;
inline constexpr std::uint64_t list_digits = 4'000'000'000;
inline constexpr std::uint64_t priced_list_digits = 50'000'000;

inline constexpr std::size_t exact_robots = 100'000'000;
inline constexpr std::size_t priced_robots = 10'000'000;
inline constexpr std::size_t searched_robots = 100'000;
inline constexpr std::size_t simulated_robots = 1'000;
inline constexpr std::size_t diagnosed_robots = 100;
inline constexpr std::size_t pasted_figures = 2'000;

/// "past the limit of 1,000 digits".
std::string past(std::uint64_t limit, std::string_view unit);

}  // namespace keypad::limits
