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

struct Line {
  std::mutex guard;
  std::condition_variable ended;
  std::thread drawer;
  std::string label;
  Clock::time_point working_since = Clock::now();
  std::optional<Clock::time_point> paused_since;
  bool is_drawn = false;
  bool is_taken = false;  // other text has the terminal's last line
  bool is_over = false;

  void draw(int percent_done) {
    const auto seconds = (Clock::now() - working_since) / 1s;
    if (seconds < 1 || paused_since || is_taken || !os::is_ours_to_draw_on(stream)) return;
    const std::string done = percent_done != unknown ? formatted("{}%, ", percent_done) : "";
    os::write_quietly(stream, formatted("{}{:.64}: {}{} s", clear_line, label, done, seconds));
    is_drawn = true;
  }

  void erase() {
    if (is_drawn && os::is_ours_to_draw_on(stream)) os::write_quietly(stream, clear_line);
    is_drawn = false;
  }
};

Line* line = nullptr;  // null unless there is work, and a terminal to show it on
std::atomic<int> percent = unknown;

void keep_drawing(Line* shown) {
  std::unique_lock lock(shown->guard);
  while (!shown->ended.wait_for(lock, 250ms, [&] { return shown->is_over; })) shown->draw(percent);
}

}  // namespace

void begin(std::string_view label) {
  static const bool is_watched = os::takes_escapes(stream);
  if (!is_watched) return;
  percent = unknown;
  if (line == nullptr) {
    line = new Line;
    try {
      line->drawer = std::thread(keep_drawing, line);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the work matters more
    }
  }
  const std::lock_guard lock(line->guard);
  line->label = label;
}

void report(double fraction) {
  percent.store(static_cast<int>(100 * fraction), std::memory_order_relaxed);
}

void end() {
  if (line == nullptr) return;
  {
    const std::lock_guard lock(line->guard);
    line->is_over = true;
    line->erase();
  }
  line->ended.notify_one();
  if (line->drawer.joinable()) line->drawer.join();
  delete line;
  line = nullptr;
}

Pause::Pause() {
  if (line == nullptr) return;
  const std::lock_guard lock(line->guard);
  line->paused_since = Clock::now();
}

Pause::Pause(os::Descriptor written, std::string_view text) : Pause() {
  if (line == nullptr || !os::is_terminal(written)) return;
  const std::lock_guard lock(line->guard);
  line->erase();
  line->is_taken = !text.ends_with('\n');
}

Pause::~Pause() {
  if (line == nullptr) return;
  const std::lock_guard lock(line->guard);
  const Clock::time_point now = Clock::now();
  if (now - line->paused_since.value_or(now) > longest_transfer) line->working_since = now;
  line->paused_since.reset();
}

}  // namespace keypad::cli::progress
