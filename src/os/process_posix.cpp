#include <unistd.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "os/extras.hpp"
#include "os/libuv.hpp"
#include "os/process.hpp"

namespace keypad::os {

namespace fs = std::filesystem;

unsigned hold_descendants() {
  adopt_orphans();
  sigset_t child_ended{};
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  ::sigprocmask(SIG_UNBLOCK, &child_ended, nullptr);
  return UV_PROCESS_DETACHED;  // a process group of its own, which can be killed as one
}

void end_tree(int child, bool has_ended) {
  ::kill(-child, SIGKILL);
  if (has_ended) end_orphans(child);
}

std::vector<int> ending_signals() {
  constexpr std::array others{SIGKILL, SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU,
                              SIGCONT, SIGCHLD, SIGURG,  SIGWINCH};
  std::vector<int> signals;
  for (int signal = 1; signal < NSIG; ++signal) {
#ifdef SIGINFO
    if (signal == SIGINFO || signal == SIGIO) continue;  // macOS ignores these
#endif
    struct sigaction action{};
    // One that is ignored, as under nohup, stays so.
    if (!std::ranges::contains(others, signal) && ::sigaction(signal, nullptr, &action) == 0 &&
        action.sa_handler == SIG_DFL) {
      signals.push_back(signal);
    }
  }
  return signals;
}

bool is_fault(int signal) {
  return signal == SIGSEGV || signal == SIGBUS || signal == SIGFPE || signal == SIGILL;
}

fs::path temporary_folder() {
  const std::string chosen = environment("TMPDIR");
  return chosen.empty() ? "/tmp" : chosen;
}

std::optional<fs::path> find_program(const Launch& launch) {
  const std::string& name = launch.command.front();
  const std::string folders = name.contains('/') ? "" : environment("PATH");
  for (const fs::path& folder : search_path(folders)) {
    fs::path path = launch.folder / folder / name;
    std::error_code ignored;
    if (::access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, ignored)) return path;
  }
  return std::nullopt;
}

fs::path home_folder() { return environment("HOME"); }
char list_separator() { return ':'; }
unsigned adapt(Launch& /*launch*/) { return 0; }
bool starts_scripts() { return true; }
bool is_batch_file(const fs::path& /*program*/) { return false; }

}  // namespace keypad::os
