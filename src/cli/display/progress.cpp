// A thread draws the line, so it moves even during one long call into GMP.
#include "cli/display/progress.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>

#include "core/text.hpp"

namespace keypad::cli::progress {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr os::Descriptor stream = os::Descriptor::errors;
constexpr std::string_view clear_line = "\r\x1b[K";
constexpr int unknown = -1;

/// A read or write that lasts longer was waiting for a person or a program, and was not work.
constexpr auto longest_transfer = 100ms;

std::atomic<int> percent = unknown;

struct Line {
  std::mutex guard;
  std::string label;  // empty unless there is work
  Clock::time_point working_since;
  std::optional<Clock::time_point> paused_since;
  bool is_drawn = false;
  bool is_taken = false;  // other text has the terminal's last line

  // Last, so that it starts after the rest is made, and is joined before that is gone.
  std::jthread drawer{[this](const std::stop_token& stop) { keep_drawing(stop); }};

  void keep_drawing(const std::stop_token& stop) {
    std::condition_variable_any alarm;
    std::unique_lock lock(guard);
    while (!alarm.wait_for(lock, stop, 250ms, [&] { return stop.stop_requested(); })) {
      const auto seconds = (Clock::now() - working_since) / 1s;
      if (label.empty() || seconds < 1 || paused_since || is_taken ||
          !os::is_ours_to_draw_on(stream))
        continue;
      const std::string done = percent != unknown ? formatted("{}%, ", percent.load()) : "";
      os::write_quietly(stream, formatted("{}{:.64}: {}{} s", clear_line, label, done, seconds));
      is_drawn = true;
    }
  }

  void erase() {
    if (is_drawn && os::is_ours_to_draw_on(stream)) os::write_quietly(stream, clear_line);
    is_drawn = false;
  }
};

/// Null if there is no terminal to show it on.
std::unique_ptr<Line> start_line() try {
  return os::takes_escapes(stream) ? std::make_unique<Line>() : nullptr;
} catch (const std::system_error&) {
  return nullptr;  // the work matters more
}

void change_line(const std::function<void(Line&)>& change) {
  static const std::unique_ptr<Line> line = start_line();
  if (line == nullptr) return;
  const std::scoped_lock lock(line->guard);
  change(*line);
}

}  // namespace

void begin(std::string_view label) {
  percent = unknown;
  change_line([&](Line& line) {
    if (std::exchange(line.label, label).empty()) line.working_since = Clock::now();
  });
}

void report(double fraction) {
  percent.store(static_cast<int>(100 * fraction), std::memory_order_relaxed);
}

void end() {
  change_line([](Line& line) {
    line.label.clear();
    line.erase();
  });
}

Pause::Pause(os::Descriptor written, std::string_view text) {
  change_line([&](Line& line) {
    line.paused_since = Clock::now();
    if (text.empty() || !os::is_terminal(written)) return;
    line.erase();
    line.is_taken = !text.ends_with('\n');
  });
}

Pause::~Pause() {
  change_line([](Line& line) {
    const Clock::time_point now = Clock::now();
    if (now - line.paused_since.value_or(now) > longest_transfer) line.working_since = now;
    line.paused_since.reset();
  });
}

}  // namespace keypad::cli::progress
