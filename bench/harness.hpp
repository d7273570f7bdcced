// Times things side by side, and prints each ratio beside its target.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/sandbox.hpp"

namespace bench {

/// A whole process. Its output goes to /dev/null while it is timed.
struct Process {
  std::vector<std::string> command;
  std::string input = "/dev/null";

  double seconds() const;
};

/// A pipeline. The baseline beside it must be one too, so that both pay for the shell.
Process shell(const std::string& script);

using Timer = std::function<double()>;
Timer timer(const Process& process);

/// Times `calls` calls of `work`, and gives the time for one.
Timer timer(int calls, const std::function<void()>& work);

struct Race {
  std::string work;
  Timer ours;
  std::string baseline_name;
  Timer baseline;                // none for a target in seconds
  std::optional<double> target;  // none for a figure that is only reported
  Timer peer = {};
  std::string peer_remark = {};
};

class Harness {
 public:
  support::Sandbox sandbox;
  std::vector<std::string> peer;
  std::uint64_t seed = 1;

  static void print_heading();
  void race(const Race& race);
  void measure_memory(const std::string& work, const std::string& script, double target_mib);

  /// Throws unless the script prints exactly `expected`: a wrong answer is not worth timing.
  void verify(const std::string& script, const std::string& expected) const;

  /// Enters the peer, if there is one, with `input` on its standard input.
  Race with_peer(Race race, const std::vector<std::string>& command, const std::string& input,
                 const std::string& expected) const;

  /// A share of some rounds, beside the least or the most that it should be.
  void report_rate(const std::string& work, int count, int rounds, double target, bool is_least);

  int misses() const { return misses_; }

 private:
  std::string_view judge(double figure, double target);

  int misses_ = 0;
};

void bench_start_up(Harness& harness);
void bench_size(Harness& harness);
void bench_depth(Harness& harness);
void bench_keys(Harness& harness);
void bench_debugging(Harness& harness);
void bench_accuracy(Harness& harness);

inline const std::string program = KEYPAD_BINARY_DIR "/keypad-solve";

/// The oracle's parts 1 and 2, as the program prints them.
std::string both_parts(const std::vector<std::string>& codes);

}  // namespace bench
