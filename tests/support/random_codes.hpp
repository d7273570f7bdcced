// Seeded inputs. They use no distribution class, so a seed gives the same on every platform.
#pragma once

#include <random>
#include <string>
#include <vector>

namespace support {

using Random = std::mt19937_64;

inline std::string random_code(Random& random, std::size_t digits = 3) {
  std::string code(digits + 1, 'A');
  for (std::size_t i = 0; i < digits; ++i) code[i] = static_cast<char>('0' + random() % 10);
  return code;
}

inline std::vector<std::string> random_codes(Random& random, std::size_t count,
                                             std::size_t fewest_digits = 3,
                                             std::size_t most_digits = 3) {
  std::vector<std::string> codes(count);
  for (std::string& code : codes) {
    code = random_code(random, fewest_digits + random() % (most_digits - fewest_digits + 1));
  }
  return codes;
}

inline std::vector<std::string> all_puzzle_codes() {
  std::vector<std::string> codes;
  for (int value = 1000; value < 2000; ++value)
    codes.push_back(std::to_string(value).substr(1) + 'A');
  return codes;
}

inline std::string lines_of(const std::vector<std::string>& codes, const std::string& end = "\n") {
  std::string text;
  for (const std::string& code : codes) text.append(code).append(end);
  return text;
}

}  // namespace support
