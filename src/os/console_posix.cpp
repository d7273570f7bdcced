#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

#include "os/console.hpp"

namespace keypad::os {
namespace {

static_assert(Signal{SIGPIPE} == Signal::broken_pipe);

std::atomic<const char*> last_text = "";

void write_and_obey(int signal) {
  write_quietly(Descriptor::output, last_text.load());
  if (signal != SIGTSTP) {
    write_quietly(Descriptor::output, "\n");
    die_by(Signal{signal});
  }
  std::raise(SIGSTOP);
}

}  // namespace

std::vector<std::string> start(std::span<char* const> arguments) {
  return {arguments.begin() + 1, arguments.end()};
}

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_terminal(Descriptor stream) { return ::isatty(static_cast<int>(stream)) != 0; }

bool takes_escapes(Descriptor terminal) {
  return is_terminal(terminal) && environment("TERM") != "dumb";
}

bool is_ours_to_draw_on(Descriptor terminal) {
  const pid_t foreground = ::tcgetpgrp(static_cast<int>(terminal));
  return foreground <= 0 || foreground == ::getpgrp();
}

std::optional<Screen> screen_size() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return Screen{size.ws_col, size.ws_row};
}

void write_quietly(Descriptor stream, std::string_view text) {
  [[maybe_unused]] const ssize_t count =
      ::write(static_cast<int>(stream), text.data(), text.size());
}

void write_when_interrupted(const char* text) {
  last_text = text;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP}) {
    std::signal(signal, write_and_obey);
  }
}

void die_by(Signal signal) {
  const int number = static_cast<int>(signal);
  std::signal(number, SIG_DFL);
  sigset_t only{};
  sigemptyset(&only);
  sigaddset(&only, number);
  ::sigprocmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(number);
  std::_Exit(128 + number);
}

}  // namespace keypad::os
