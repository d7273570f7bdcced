#include <uv.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "os/folders.hpp"
#include "os/libuv.hpp"
#include "os/process.hpp"
#include "os/streams.hpp"

namespace keypad::os {
namespace {

namespace fs = std::filesystem;

/// This process is in it, so every descendant is too from its first instant, and cannot leave.
HANDLE job = nullptr;

/// Returns whether there were any.
bool end_others_in_job() {
  struct {
    JOBOBJECT_BASIC_PROCESS_ID_LIST list;
    std::array<ULONG_PTR, 255> more;
  } members{};
  ::QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, nullptr);
  const ULONG_PTR* const ids = members.list.ProcessIdList;
  bool found = false;
  for (DWORD i = 0; i < members.list.NumberOfProcessIdsInList; ++i) {
    if (ids[i] == ::GetCurrentProcessId()) continue;
    HANDLE process =
        ::OpenProcess(PROCESS_TERMINATE | SYNCHRONIZE, FALSE, static_cast<DWORD>(ids[i]));
    if (process == nullptr) continue;
    found = ::TerminateProcess(process, 1) != 0 || found;
    ::WaitForSingleObject(process, 1000);  // until then, its files cannot be removed
    ::CloseHandle(process);
  }
  return found;
}

/// cmd reads its command line itself, and quotes do not stop it from acting on these.
std::string for_batch_file(const std::string& argument) {
  if (argument.find_first_of("\"%\r\n") != std::string::npos)
    throw std::invalid_argument(
        "a batch file cannot safely be given an argument with \", % or a line end in it");
  if (!argument.empty() && argument.find_first_of(" \t&|<>^(),;=!") == std::string::npos)
    return argument;
  const std::size_t backslashes = argument.size() - (argument.find_last_not_of('\\') + 1);
  return '"' + argument + std::string(backslashes, '\\') + '"';
}

}  // namespace

unsigned hold_descendants() {
  job = ::CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  ::SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  ::AssignProcessToJobObject(job, ::GetCurrentProcess());
  return 0;
}

void end_tree(int child, bool has_ended) {
  if (!has_ended) uv_kill(child, SIGKILL);
  for (int round = 0; round < 100 && end_others_in_job(); ++round) continue;
}

std::vector<int> ending_signals() { return {SIGINT, SIGBREAK, SIGHUP}; }
bool is_fault(int /*signal*/) { return false; }

fs::path temporary_folder() { return fs::temp_directory_path(); }

fs::path home_folder() { return path_of(environment("USERPROFILE")); }
char list_separator() { return ';'; }

std::optional<fs::path> find_program(const Launch& launch) {
  const fs::path name = path_of(launch.command.front());
  const std::string folders = name.has_parent_path() ? "" : ';' + environment("PATH");
  for (const fs::path& folder : search_path(folders)) {
    // As a shell does. `npm` itself, beside `npm.cmd`, is a script for other systems.
    for (const std::string_view extension : {".com", ".exe", ".bat", ".cmd", ""}) {
      std::error_code ignored;
      fs::path path = (launch.folder / folder / name).concat(extension);
      if ((!extension.empty() || name.has_extension() || name.has_parent_path()) &&
          fs::is_regular_file(path, ignored))
        return path;
    }
  }
  return std::nullopt;
}

unsigned adapt(Launch& launch) {
  std::vector<std::string>& command = launch.command;
  // An MSYS2 shell takes the `/c` of `cmd /c` for a drive.
  if (command.size() > 1 && command[0] == "cmd" && command[1] == "C:/") command[1] = "/c";
  std::optional<fs::path> program = find_program(launch);
  if (!program || !is_batch_file(*program)) return 0;

  command[0] = program->make_preferred().string();
  std::string line;
  for (const std::string& argument : command)
    line += (line.empty() ? "" : " ") + for_batch_file(argument);
  const std::string shell = environment("ComSpec");
  command = {shell.empty() ? "cmd.exe" : shell, "/d /v:off /s /c \"" + line + '"'};
  return UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS;
}

bool is_batch_file(const fs::path& program) {
  const std::wstring extension = program.extension().wstring();
  return ::lstrcmpiW(extension.c_str(), L".bat") == 0 ||
         ::lstrcmpiW(extension.c_str(), L".cmd") == 0;
}

bool starts_scripts() { return false; }

}  // namespace keypad::os
