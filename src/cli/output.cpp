#include "output.hpp"

#include <fcntl.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "command.hpp"
#include "keypad/error.hpp"
#include "keypad/source.hpp"
#include "progress.hpp"

namespace keypad::cli {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{64} << 10;

// Below this, copying into the buffer beats a system call of its own.
constexpr std::size_t worth_a_call = std::size_t{16} << 10;

/// Sends what it can of `text` by `system_call`, and returns the rest; `errno` then says why.
std::string_view send(std::string_view text, auto system_call) {
  static bool widened = false;
  if (text.size() >= worth_a_call && !std::exchange(widened, true)) widen_pipe(STDOUT_FILENO);

  while (!text.empty()) {
    const progress::Pause pause(STDOUT_FILENO, text.back() == '\n');
    const ssize_t count = system_call(text);
    if (count >= 0) {
      text.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno != EINTR) {
      break;
    }
  }
  return text;
}

void write_all(std::string_view text) {
  const auto copy = [](std::string_view rest) {
    return ::write(STDOUT_FILENO, rest.data(), rest.size());
  };
  if (send(text, copy).empty()) return;
  if (errno == EPIPE) die_by(SIGPIPE);
  throw Error("cannot write to standard output: " + std::generic_category().message(errno));
}

}  // namespace

Output::Output() {
  static std::array<char, buffer_bytes> storage;
  buffer_ = storage;
}

void Output::write_immortal(std::string_view text) {
  if (text.size() < worth_a_call) return write(text);
  flush();
  // This fails at once if standard output is no pipe, and leaves it all to `write_all`.
  write_all(send(text, [](std::string_view rest) {
    const iovec pages{const_cast<char*>(rest.data()), rest.size()};
    return ::vmsplice(STDOUT_FILENO, &pages, 1, 0);
  }));
}

void Output::flush() { write_all({buffer_.data(), std::exchange(used_, 0)}); }

void Output::abandon() {
  if (used_ > 0) write_unbuffered(STDOUT_FILENO, {buffer_.data(), std::exchange(used_, 0)});
}

void Output::write_past_buffer(std::string_view text) {
  flush();
  if (text.size() >= buffer_.size()) return write_all(text);
  text.copy(buffer_.data(), text.size());
  used_ = text.size();
}

void tell(const std::string& message) {
  const progress::Pause pause(STDERR_FILENO, true);
  write_unbuffered(STDERR_FILENO, std::string(program_name) + ": " + message + '\n');
}

void write_unbuffered(int descriptor, std::string_view text) {
  [[maybe_unused]] const ssize_t written = ::write(descriptor, text.data(), text.size());
}

void die_by(int signal) {
  std::signal(signal, SIG_DFL);
  sigset_t only{};
  ::sigemptyset(&only);
  ::sigaddset(&only, signal);
  ::sigprocmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(signal);
  ::_exit(128 + signal);
}

}  // namespace keypad::cli
