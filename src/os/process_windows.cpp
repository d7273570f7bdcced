#include <uv.h>

#include <algorithm>
#include <array>

#include "os/console.hpp"
#include "os/path.hpp"
#include "os/process.hpp"
#include "os/process_tree.hpp"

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

std::optional<fs::path> find_program(const Launch& launch) {
  const fs::path name = path_of(launch.command.front());
  const std::string folders = name.has_parent_path() ? "" : ';' + environment("PATH");
  // libuv starts only the first two kinds, wherever they are.
  for (const char* const extension : {".exe", ".com", ".cmd", ".bat", ""}) {
    for (const fs::path& folder : search_path(folders, ';')) {
      std::error_code ignored;
      const fs::path path = (launch.folder / folder / name).concat(extension);
      if (fs::is_regular_file(path, ignored)) return path;
    }
  }
  return std::nullopt;
}

bool starts_scripts() { return false; }

}  // namespace keypad::os
