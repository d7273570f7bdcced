#include "os/console.hpp"
#include "os/windows.hpp"
// Only after windows.h:
#include <shellapi.h>

#include <atomic>
#include <cstdlib>

namespace keypad::os {
namespace {

std::atomic<const char*> last_text = "";

BOOL WINAPI write_and_obey(DWORD /*event*/) {
  write_quietly(Descriptor::output, last_text.load());
  write_quietly(Descriptor::output, "\n");
  return FALSE;  // on to the default, which ends the process
}

}  // namespace

std::vector<std::string> start(std::span<char* const> /*arguments*/) {
  // Those given to `main` have lost every letter that the system's code page lacks.
  int count = 0;
  wchar_t** const wide = ::CommandLineToArgvW(::GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(to_utf8(wide[i]));
  ::LocalFree(static_cast<void*>(wide));
  return arguments;
}

std::string environment(const char* name) {
  const wchar_t* const value = ::_wgetenv(to_wide(name).c_str());
  return value != nullptr ? to_utf8(value) : "";
}

bool is_terminal(Descriptor stream) { return is_console(handle_of(stream)); }

bool takes_escapes(Descriptor terminal) {
  DWORD mode = 0;
  return environment("TERM") != "dumb" && ::GetConsoleMode(handle_of(terminal), &mode) != 0 &&
         ::SetConsoleMode(handle_of(terminal), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool is_ours_to_draw_on(Descriptor /*terminal*/) { return true; }

std::optional<Screen> screen_size() {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (::GetConsoleScreenBufferInfo(handle_of(Descriptor::output), &info) == 0) return std::nullopt;
  const SMALL_RECT& window = info.srWindow;
  return Screen{static_cast<std::size_t>(window.Right - window.Left + 1),
                static_cast<std::size_t>(window.Bottom - window.Top + 1)};
}

void write_quietly(Descriptor stream, std::string_view text) {
  DWORD count = 0;
  ::WriteFile(handle_of(stream), text.data(), static_cast<DWORD>(text.size()), &count, nullptr);
}

void write_when_interrupted(const char* text) {
  last_text = text;
  ::SetConsoleCtrlHandler(write_and_obey, TRUE);
}

void die_by(Signal signal) { std::_Exit(128 + static_cast<int>(signal)); }

}  // namespace keypad::os
