#include "sandbox.hpp"

#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

namespace support {
namespace {

namespace fs = std::filesystem;

int wait_for(pid_t child) {
  int status = 0;
  ::waitpid(child, &status, 0);
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace

Sandbox::Sandbox() { fs::copy(KEYPAD_SOURCE_DIR "/inputs", path("inputs")); }

void Sandbox::become(const std::string& script) const {
  const std::string prepared =
      "export PATH='" KEYPAD_BINARY_DIR "':$PATH TERM=xterm; unset COLUMNS NO_COLOR\n" + script;
  if (::chdir(path("").c_str()) == 0) ::execlp("bash", "bash", "-c", prepared.c_str(), nullptr);
  ::_exit(127);
}

Result Sandbox::run(const std::string& script, const std::string& input) const {
  write("../in", input);
  const pid_t child = ::fork();
  if (child == 0) become("exec <../in >../out 2>../err\n" + script);
  const int status = wait_for(child);
  return {status, read_file(path("../out")), read_file(path("../err"))};
}

Result Sandbox::run_on_terminal(const std::string& script) const {
  int terminal = 0;
  const winsize size{24, 80, 0, 0};
  const pid_t child = ::forkpty(&terminal, nullptr, nullptr, &size);
  if (child == 0) become(script);

  Result result;
  std::array<char, 4096> bytes{};
  for (ssize_t count = 0; (count = ::read(terminal, bytes.data(), bytes.size())) > 0;) {
    result.out.append(bytes.data(), static_cast<std::size_t>(count));
  }
  result.status = wait_for(child);
  ::close(terminal);
  return result;
}

}  // namespace support
