// A timer signal draws the line, so it moves even during one long call into GMP, and short runs do
// not pay for a thread.
#include "progress.hpp"

#include <fmt/format.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include "output.hpp"

namespace keypad::cli::progress {
namespace {

constexpr int ticks_per_second = 4;
constexpr int unknown = -1;
constexpr std::string_view clear_line = "\r\x1b[K";

std::atomic<const char*> current_label = nullptr;
std::atomic<int> percent = unknown;
std::atomic<int> ticks = 0;
std::atomic<bool> drawn = false;
std::atomic<bool> line_taken = false;      // other text has the terminal's last line
std::atomic<int> writing_since = unknown;  // in ticks
bool leaves_line_open = false;

void draw(int /*signal*/) {
  const int tick = ticks++;
  const char* const label = current_label;
  // A write that lasts is waiting for a reader such as a pager, which owns the screen.
  const bool stalled = writing_since != unknown && writing_since < tick;
  if (label == nullptr || line_taken || stalled) return;

  const int saved_errno = errno;
  std::array<char, 128> line{};
  char* end = fmt::format_to(line.data(), "{}{:.60}: ", clear_line, label);
  if (const int done = percent; done != unknown) end = fmt::format_to(end, "{}%, ", done);
  end = fmt::format_to(end, "{} s", 1 + tick / ticks_per_second);
  drawn = true;
  write_unbuffered(STDERR_FILENO, {line.data(), end});
  errno = saved_errno;
}

void erase() {
  if (drawn.exchange(false)) write_unbuffered(STDERR_FILENO, clear_line);
}

}  // namespace

void begin(const char* label) {
  static const bool on_terminal = ::isatty(STDERR_FILENO) != 0;
  if (!on_terminal) return;
  percent = unknown;
  if (current_label.exchange(label) != nullptr) return;

  ticks = 0;
  struct sigaction action {};
  action.sa_handler = draw;
  action.sa_flags = SA_RESTART;
  ::sigaction(SIGALRM, &action, nullptr);
  const itimerval timer{.it_interval = {0, 1'000'000 / ticks_per_second}, .it_value = {1, 0}};
  ::setitimer(ITIMER_REAL, &timer, nullptr);
}

void report(double fraction) {
  percent.store(static_cast<int>(100 * fraction), std::memory_order_relaxed);
}

void end() {
  if (current_label.exchange(nullptr) == nullptr) return;
  const itimerval stopped{};
  ::setitimer(ITIMER_REAL, &stopped, nullptr);
  erase();
}

Pause::Pause(int descriptor, bool ends_line) {
  if (current_label == nullptr) return;
  writing_since = ticks.load();
  if (::isatty(descriptor) == 0) return;
  line_taken = true;
  leaves_line_open = !ends_line;
  erase();
}

Pause::~Pause() {
  writing_since = unknown;
  line_taken = leaves_line_open;
}

}  // namespace keypad::cli::progress
