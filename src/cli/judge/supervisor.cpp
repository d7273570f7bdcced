#include "supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>

#include <array>

#include "child.hpp"

namespace keypad::cli {
namespace {

/// Collects what a program writes to one stream.
class Capture {
 public:
  explicit Capture(std::string& text) : Capture(text, make_pipe()) {}

  Descriptor& write_end() { return write_end_; }
  pollfd poll_entry() const { return {read_end_.number(), POLLIN, 0}; }
  bool is_flooded() const { return text_.size() > Run::most_bytes; }

  /// Takes what is waiting in the pipe.
  void drain() {
    std::array<char, 16384> bytes;
    while (read_end_.number() >= 0 && !is_flooded()) {
      const ssize_t count = ::read(read_end_.number(), bytes.data(), bytes.size());
      if (count < 0) return;
      if (count == 0) read_end_.close();
      text_.append(bytes.data(), static_cast<std::size_t>(count));
    }
  }

 private:
  Capture(std::string& text, std::array<int, 2> ends)
      : text_(text), read_end_(ends[0]), write_end_(ends[1]) {
    checked(::fcntl(read_end_.number(), F_SETFL, O_NONBLOCK), "set up a pipe");
  }

  static std::array<int, 2> make_pipe() {
    std::array<int, 2> ends{};
    checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
    return ends;
  }

  std::string& text_;
  Descriptor read_end_;
  Descriptor write_end_;
};

int take_signals(sigset_t& original_mask) {
  std::signal(SIGCHLD, SIG_DFL);  // if it were ignored, children would leave no status
  sigset_t taken{};
  ::sigemptyset(&taken);
  for (const int signal : {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action {};
    ::sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN) ::sigaddset(&taken, signal);  // as under nohup
  }
  ::sigprocmask(SIG_BLOCK, &taken, &original_mask);
  return checked(::signalfd(-1, &taken, SFD_CLOEXEC | SFD_NONBLOCK), "watch for signals");
}

}  // namespace

Supervisor::Supervisor() : signals_(take_signals(original_mask_)) {
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
}

Supervisor::~Supervisor() { ::sigprocmask(SIG_SETMASK, &original_mask_, nullptr); }

void Supervisor::throw_if_interrupted() const {
  signalfd_siginfo signal{};
  while (::read(signals_.number(), &signal, sizeof signal) > 0) {
    if (signal.ssi_signo != SIGCHLD) throw Interrupted{static_cast<int>(signal.ssi_signo)};
  }
}

Run Supervisor::run(const Launch& launch) const {
  Run run;
  Capture output(run.output);
  Capture errors(run.errors);
  const auto start = std::chrono::steady_clock::now();
  const Child child(launch, output.write_end().number(), errors.write_end().number(),
                    original_mask_);
  output.write_end().close();
  errors.write_end().close();

  for (bool over = false; !over;) {
    const Seconds left = launch.timeout - (std::chrono::steady_clock::now() - start);
    std::array watched{output.poll_entry(), errors.poll_entry(),
                       pollfd{signals_.number(), POLLIN, 0}};
    ::poll(watched.data(), watched.size(),
           static_cast<int>(std::max(0.0, left.count()) * 1000) + 1);
    throw_if_interrupted();

    over = child.has_ended(run);
    output.drain();
    errors.drain();
    if (output.is_flooded() || errors.is_flooded()) {
      run.end = Run::End::flooded;
      over = true;
    } else if (!over && left.count() <= 0) {
      run.end = Run::End::hung;
      over = true;
    }
  }
  return run;
}

}  // namespace keypad::cli
