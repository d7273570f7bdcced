#include "child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "keypad/text.hpp"

namespace keypad::cli {
namespace {

/// This process's children: besides the program, the orphans that it has adopted.
std::vector<pid_t> children() {
  std::vector<pid_t> ids;
  const Descriptor list(::open("/proc/thread-self/children", O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> text{};
  const auto bytes = static_cast<std::size_t>(
      std::max<ssize_t>(0, ::read(list.number(), text.data(), text.size())));
  std::vector<std::string_view> words = split({text.data(), bytes}, " ");
  words.pop_back();  // each whole number is followed by a space
  for (const std::string_view word : words) {
    std::from_chars(word.data(), word.data() + word.size(), ids.emplace_back());
  }
  return ids;
}

}  // namespace

Child::Child(const Launch& launch, int output, int errors, const sigset_t& signal_mask)
    : older_children_(children()) {
  posix_spawn_file_actions_t actions{};
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, launch.input.c_str(), O_RDONLY, 0);
  if (!launch.folder.empty())
    ::posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());

  posix_spawnattr_t attributes{};
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  ::posix_spawnattr_setsigmask(&attributes, &signal_mask);

  std::vector<char*> words;
  words.reserve(launch.words.size() + 1);
  for (const std::string& word : launch.words) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);

  const int failure = ::posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) {
    throw Error("cannot start " + quote(launch.words[0]) + ": " +
                std::generic_category().message(failure));
  }
}

Child::~Child() {
  ::kill(-id_, SIGKILL);
  // Those that left the program's process group come to this process as their parents die.
  for (std::vector<pid_t> left{id_}; !left.empty();) {
    for (const pid_t id : left) ::kill(id, SIGKILL);
    for (const pid_t id : left) ::waitpid(id, nullptr, 0);
    left = children();
    std::erase_if(left, [&](pid_t id) { return std::ranges::count(older_children_, id) > 0; });
  }
}

bool Child::has_ended(Run& run) const {
  // It is left unreaped, so that its number cannot pass to a stranger before the group is killed.
  siginfo_t end{};
  ::waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOHANG | WNOWAIT);
  if (end.si_pid == 0) return false;
  run.end = end.si_code == CLD_EXITED ? Run::End::exited : Run::End::signalled;
  run.code = end.si_status;
  return true;
}

}  // namespace keypad::cli
