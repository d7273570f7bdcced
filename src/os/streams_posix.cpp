#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "os/streams.hpp"

namespace keypad::os {
namespace {

[[noreturn]] void fail() { throw std::system_error(errno, std::generic_category()); }

int number(Descriptor file) { return std::to_underlying(file); }

std::size_t patiently(Descriptor file, short readiness, auto system_call) {
  for (;;) {
    const ssize_t count = system_call();
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EAGAIN && errno != EINTR) fail();
    pollfd wanted{number(file), readiness, 0};
    ::poll(&wanted, 1, -1);
  }
}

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

Descriptor open_to_read(const std::string& path) {
  const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) fail();
  return Descriptor{file};
}

void close(Descriptor file) { ::close(number(file)); }

std::optional<std::uint64_t> size_of(Descriptor file) {
  struct stat status{};
  if (::fstat(number(file), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

std::uint64_t position_in(Descriptor file) {
  return static_cast<std::uint64_t>(::lseek(number(file), 0, SEEK_CUR));
}

void seek_to_end(Descriptor file) { ::lseek(number(file), 0, SEEK_END); }

std::size_t read(Descriptor file, std::span<char> buffer) {
  return patiently(file, POLLIN,
                   [&] { return ::read(number(file), buffer.data(), buffer.size()); });
}

std::size_t write(Descriptor file, std::string_view text) {
  return patiently(file, POLLOUT, [&] { return ::write(number(file), text.data(), text.size()); });
}

std::size_t read_at(Descriptor file, std::uint64_t offset, std::span<char> buffer) {
  return patiently(file, POLLIN, [&] {
    return ::pread(number(file), buffer.data(), buffer.size(), static_cast<off_t>(offset));
  });
}

std::vector<std::string> start(std::span<char* const> arguments) {
  return {arguments.begin() + 1, arguments.end()};
}

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_terminal(Descriptor stream) { return ::isatty(number(stream)) != 0; }

bool takes_escapes(Descriptor terminal) {
  return is_terminal(terminal) && environment("TERM") != "dumb";
}

bool is_ours_to_draw_on(Descriptor terminal) {
  const pid_t foreground = ::tcgetpgrp(number(terminal));
  return foreground <= 0 || foreground == ::getpgrp();
}

std::optional<Screen> screen_size() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return Screen{size.ws_col, size.ws_row};
}

void write_quietly(Descriptor stream, std::string_view text) {
  [[maybe_unused]] const ssize_t count = ::write(number(stream), text.data(), text.size());
}

void write_when_interrupted(const char* text) {
  last_text = text;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP}) {
    std::signal(signal, write_and_obey);
  }
}

void die_by(Signal signal) {
  const int number = std::to_underlying(signal);
  std::signal(number, SIG_DFL);
  sigset_t only{};
  sigemptyset(&only);
  sigaddset(&only, number);
  ::sigprocmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(number);
  std::_Exit(128 + number);
}

}  // namespace keypad::os
