#include <deque>
#include <optional>
#include <unordered_map>

#include "oracle.hpp"
#include "oracle_pads.hpp"

namespace oracle {
namespace {

/// `arms` holds the face under each arm, the door's first. Returns the key typed, if any.
char press(std::string& arms, std::size_t count, char key) {
  for (std::size_t arm = count; arm-- > 0;) {
    if (key != 'A') {
      arms[arm] = neighbour(arm == 0 ? door_pad : robot_pad, arms[arm], key);
      return 0;
    }
    key = arms[arm];
  }
  return key;
}

std::size_t fallen_arm(const std::string& arms) { return arms.find_first_of(" !"); }

/// A state is the arms' faces, and then the keys typed so far.
std::optional<std::string> after(std::string state, char key, const std::string& code,
                                 std::size_t arms) {
  if (const char typed = press(state, arms, key)) {
    if (typed != code[state.size() - arms]) return std::nullopt;
    state += typed;
  }
  if (fallen_arm(state) != std::string::npos) return std::nullopt;
  return state;
}

struct Search {
  struct Visit {
    int distance = 0;
    std::vector<std::pair<std::string, char>> ways_in;
  };

  Search(const std::string& code, std::size_t robots, bool keep_ways) {
    const std::size_t arms = robots + 1;
    visits[std::string(arms, 'A')] = {};
    for (std::deque queue{std::string(arms, 'A')};; queue.pop_front()) {
      goal = queue.front();
      if (goal.size() == arms + code.size()) return;
      const int distance = visits[goal].distance + 1;
      for (const char key : robot_keys) {
        const std::optional<std::string> next = after(goal, key, code, arms);
        if (!next) continue;
        const auto [visit, is_new] = visits.try_emplace(*next, Visit{distance, {}});
        if (is_new) queue.push_back(*next);
        if (keep_ways && visit->second.distance == distance) {
          visit->second.ways_in.emplace_back(goal, key);
        }
      }
    }
  }

  void collect(const std::string& state, const std::string& rest, std::set<std::string>& into) {
    if (visits[state].distance == 0) into.insert(rest);
    for (const auto& [earlier, key] : visits[state].ways_in) collect(earlier, key + rest, into);
  }

  std::unordered_map<std::string, Visit> visits;
  std::string goal;
};

}  // namespace

int search_presses(const std::string& code, std::size_t robots) {
  Search search(code, robots, false);
  return search.visits[search.goal].distance;
}

std::set<std::string> shortest_sequences(const std::string& code, std::size_t robots) {
  Search search(code, robots, true);
  std::set<std::string> sequences;
  search.collect(search.goal, "", sequences);
  return sequences;
}

Outcome simulate(const std::string& keys, std::size_t robots) {
  Outcome outcome;
  std::string arms(robots + 1, 'A');
  for (std::size_t number = 1; number <= keys.size(); ++number) {
    if (const char typed = press(arms, arms.size(), keys[number - 1])) {
      outcome.typed += typed;
      outcome.door_presses.push_back(number);
    }
    if (const std::size_t arm = fallen_arm(arms); arm != std::string::npos) {
      outcome.panic_press = number;
      outcome.panic_arm = arm;
      outcome.over_gap = arms[arm] == gap;
      break;
    }
  }
  return outcome;
}

}  // namespace oracle
