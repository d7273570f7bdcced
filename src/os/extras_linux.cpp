#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "os/extras.hpp"

namespace keypad::os {
namespace {

cpu_set_t allowed_cores() {
  cpu_set_t cores{};
  ::sched_getaffinity(0, sizeof cores, &cores);
  return cores;
}

bool has_child(idtype_t kind, pid_t id) {
  siginfo_t ignored{};
  return ::waitid(kind, static_cast<id_t>(id), &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/// Threads and processes draw their numbers from one counter.
pid_t newest_id() {
  pid_t id = 0;
  std::thread([&] { id = ::gettid(); }).join();
  return id;
}

}  // namespace

void widen_pipe(Descriptor file) {
  // The most that Linux grants without privilege. A refusal costs only speed.
  ::fcntl(static_cast<int>(file), F_SETPIPE_SZ, 1 << 20);
}

std::size_t lend_to_pipe(Descriptor file, std::string_view text) {
  const iovec pages{const_cast<char*>(text.data()), text.size()};
  return static_cast<std::size_t>(
      std::max<ssize_t>(0, ::vmsplice(static_cast<int>(file), &pages, 1, 0)));
}

std::size_t core_count() {
  const cpu_set_t cores = allowed_cores();
  return static_cast<std::size_t>(CPU_COUNT(&cores));
}

void move_off_this_core(std::thread& helper) {
  cpu_set_t others = allowed_cores();
  CPU_CLR(static_cast<std::size_t>(::sched_getcpu()), &others);
  ::pthread_setaffinity_np(helper.native_handle(), sizeof others, &others);
}

void adopt_orphans() { ::prctl(PR_SET_CHILD_SUBREAPER, 1); }

// It tries every number given out since the ancestor's, because /proc may be another namespace's.
void end_orphans(int ancestor) {
  constexpr pid_t id_count = 1 << 22;
  for (bool found = true; found && has_child(P_ALL, 0);) {
    found = false;
    const pid_t newest = newest_id();
    for (pid_t id = ancestor; id != newest; id = (id + 1) % id_count) {
      if (!has_child(P_PID, id)) continue;
      ::kill(id, SIGKILL);
      found = ::waitpid(id, nullptr, 0) == id || found;
    }
  }
}

}  // namespace keypad::os
