#include "harness.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <format>
#include <print>

#include "support/oracle.hpp"

namespace bench {
namespace {

constexpr std::string_view row_format = "| {:<44} | {:>9} | {:<30} | {:>7} | {:<16} | {}\n";

double seconds_for(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::string duration(double seconds) {
  if (seconds < 1e-6) return std::format("{:.0f} ns", seconds * 1e9);
  if (seconds < 1e-3) return std::format("{:.0f} us", seconds * 1e6);
  return std::format("{:.1f} ms", seconds * 1e3);
}

/// The timers take turns, so that drift in the machine's speed falls on all alike.
std::vector<double> medians(const std::vector<Timer>& timers) {
  constexpr std::size_t fewest_rounds = 5;
  constexpr double enough_seconds = 2;
  std::vector<std::vector<double>> samples(timers.size());
  for (double spent = 0; samples[0].size() < fewest_rounds || spent < enough_seconds;) {
    spent += seconds_for([&] {
      for (std::size_t i = 0; i < timers.size(); ++i)
        samples[i].push_back(timers[i] ? timers[i]() : 0);
    });
  }
  std::vector<double> middles;
  for (std::vector<double>& times : samples) {
    std::ranges::sort(times);
    middles.push_back(times[times.size() / 2]);
  }
  return middles;
}

void print_row(std::string_view work, std::string_view ours, std::string_view baseline,
               std::string_view ratio, std::string_view target, std::string_view peer) {
  std::print(row_format, work, ours, baseline, ratio, target, peer);
  std::fflush(stdout);
}

}  // namespace

double Process::seconds() const {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  posix_spawn_file_actions_t actions{};
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  int status = -1;
  const double taken = seconds_for([&] {
    pid_t child = 0;
    if (::posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0) {
      ::waitpid(child, &status, 0);
    }
  });
  ::posix_spawn_file_actions_destroy(&actions);
  // Status 1 is how diagnose says that an answer is wrong.
  if (!WIFEXITED(status) || WEXITSTATUS(status) > 1)
    throw std::runtime_error(command[0] + " failed");
  return taken;
}

Process shell(const std::string& script) { return {{"sh", "-c", script}}; }

Timer timer(const Process& process) {
  return [=] { return process.seconds(); };
}

Timer timer(int calls, const std::function<void()>& work) {
  return [=] {
    return seconds_for([&] {
             for (int i = 0; i < calls; ++i) work();
           }) /
           calls;
  };
}

void Harness::print_heading() {
  print_row("Work", "Ours", "Baseline", "Ratio", "Target", "Peer, against ours");
  print_row("---", "---:", "---", "---:", "---", "---");
}

std::string_view Harness::judge(double figure, double target) {
  if (figure <= target) return "met";
  ++misses_;
  return "MISSED";
}

void Harness::race(const Race& race) {
  const std::vector<double> times = medians({race.ours, race.baseline, race.peer});
  const double figure = race.baseline ? times[0] / times[1] : times[0];
  std::string target;
  if (race.target) {
    target = std::format(
        "{}: {}", race.baseline ? std::format("{:g} x", *race.target) : duration(*race.target),
        judge(figure, *race.target));
  }
  print_row(race.work, duration(times[0]),
            race.baseline ? race.baseline_name + ", " + duration(times[1]) : "",
            race.baseline ? std::format("{:.2f} x", figure) : "", target,
            race.peer
                ? std::format("{}, {:.1f} x{}; ahead: {}", duration(times[2]), times[2] / times[0],
                              race.peer_remark, judge(times[0], times[2]))
                : "");
}

void Harness::measure_memory(const std::string& work, const std::string& script,
                             double target_mib) {
  const support::Result result = sandbox.run("set -o pipefail; " + script + " >/dev/null");
  if (result.status != 0) throw std::runtime_error(script + " failed: " + result.err);
  const double mib = std::stod(result.err) / 1024;
  print_row(work + ", memory", std::format("{:.1f} MiB", mib), "", "",
            std::format("{:g} MiB: {}", target_mib, judge(mib, target_mib)), "");
}

void Harness::report_rate(const std::string& work, int count, int rounds, double target,
                          bool is_least) {
  const double percent = 100.0 * count / rounds;
  print_row(work, std::format("{:.1f}%", percent), std::format("{} of {}", count, rounds), "",
            std::format("{:g}%: {}", target,
                        judge(is_least ? -percent : percent, is_least ? -target : target)),
            "");
}

void Harness::verify(const std::string& script, const std::string& expected) const {
  const support::Result result = sandbox.run(script);
  if (result.out != expected) {
    throw std::runtime_error(
        std::format("wrong answer from: {}\nexpected: {:.200}\nprinted: {:.200}{}", script,
                    expected, result.out, result.err));
  }
}

Race Harness::with_peer(Race race, const std::vector<std::string>& command,
                        const std::string& input, const std::string& expected) const {
  if (command.empty()) return race;
  Process recorded = shell(R"("$@" >"$0")");
  recorded.command.push_back(sandbox.path("peer.out"));
  recorded.command.insert(recorded.command.end(), command.begin(), command.end());
  recorded.input = input;
  recorded.seconds();
  const std::string part_2 = expected.substr(expected.find('\n') + 1);
  if (!support::read_file(sandbox.path("peer.out")).contains(part_2)) {
    race.peer_remark = ", wrong total";
  }
  race.peer = timer(Process{command, input});
  return race;
}

std::string both_parts(const std::vector<std::string>& codes) {
  return oracle::total(codes, 2).get_str() + '\n' + oracle::total(codes, 25).get_str() + '\n';
}

}  // namespace bench
