// Second implementations of the puzzle, on purpose. They share nothing with the library but the
// rules, and know nothing of ordered routes.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace oracle {

/// Breadth-first search over the joint state of all the arms. For a few robots only.
int search_presses(const std::string& code, std::size_t robots);

/// Every shortest sequence, found in that same graph.
std::set<std::string> shortest_sequences(const std::string& code, std::size_t robots);

struct Outcome {
  std::string typed;
  std::size_t panic_press = 0;  // from 1; 0 for none
  std::size_t panic_arm = 0;    // 0 is the door's robot
  bool over_gap = false;
  std::vector<std::size_t> door_presses;  // the press at which each key was typed
};

/// Presses the keys one at a time.
Outcome simulate(const std::string& keys, std::size_t robots);

/// Dijkstra for each layer over (arm, last key), with detours allowed. For any depth.
mpz_class presses(const std::string& code, std::size_t robots);
mpz_class total(const std::vector<std::string>& codes, std::size_t robots);

/// The total modulo `prime` (below 2^31), by stepping the published recurrence.
std::uint64_t total_modulo(const std::vector<std::string>& codes, std::size_t robots,
                           std::int64_t prime);

inline const std::vector<std::string> example{"029A", "980A", "179A", "456A", "379A"};

}  // namespace oracle
