#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// Only after windows.h:
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <utility>

#include "os/streams.hpp"

namespace keypad::os {
namespace {

int number(Descriptor file) { return std::to_underlying(file); }

HANDLE handle_of(Descriptor file) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as integers
  return reinterpret_cast<HANDLE>(::_get_osfhandle(number(file)));
}

std::wstring to_wide(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(static_cast<std::size_t>(
      ::MultiByteToWideChar(CP_UTF8, 0, std::data(text), size, wide.data(), size)));
  return wide;
}

std::string to_utf8(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  const int size = static_cast<int>(wide.size());
  text.resize(static_cast<std::size_t>(::WideCharToMultiByte(
      CP_UTF8, 0, std::data(wide), size, text.data(), 3 * size, nullptr, nullptr)));
  return text;
}

[[noreturn]] void fail(int cause) { throw std::system_error(cause, std::generic_category()); }

/// Passes bytes as they are: the C library would change the line ends on a standard stream.
std::size_t transfer(auto library_call, Descriptor file, auto bytes) {
  ::_setmode(number(file), _O_BINARY);
  const auto size = static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1 << 30));
  const int count = library_call(number(file), bytes.data(), size);
  if (count >= 0) return static_cast<std::size_t>(count);
  const DWORD cause = ::GetLastError();
  fail(cause == ERROR_NO_DATA || cause == ERROR_PIPE_NOT_CONNECTED ? EPIPE : errno);
}

std::atomic<const char*> last_text = "";

BOOL WINAPI write_and_obey(DWORD /*event*/) {
  write_quietly(Descriptor::output, last_text.load());
  write_quietly(Descriptor::output, "\n");
  return FALSE;  // on to the default, which ends the process
}

}  // namespace

Descriptor open_to_read(const std::string& path) {
  const std::wstring wide = to_wide(path);
  const int file = ::_wopen(wide.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
  if (file >= 0) return Descriptor{file};
  const int cause = errno;
  const DWORD kind = ::GetFileAttributesW(wide.c_str());
  fail(kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EISDIR : cause);
}

void close(Descriptor file) { ::_close(number(file)); }

std::optional<std::uint64_t> size_of(Descriptor file) {
  struct _stat64 status{};
  if (::_fstat64(number(file), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

std::uint64_t position_in(Descriptor file) {
  return static_cast<std::uint64_t>(::_telli64(number(file)));
}

void seek_to_end(Descriptor file) { ::_lseeki64(number(file), 0, SEEK_END); }

std::size_t read(Descriptor file, std::span<char> buffer) {
  for (;;) {
    const std::size_t count = transfer(::_read, file, buffer);
    // An empty write to a pipe arrives as an empty read, and is not the end.
    if (count > 0 || buffer.empty() ||
        ::PeekNamedPipe(handle_of(file), nullptr, 0, nullptr, nullptr, nullptr) == 0)
      return count;
  }
}

std::size_t write(Descriptor file, std::string_view text) {
  if (!is_terminal(file)) return transfer(::_write, file, text);
  // Bytes would be shown in the console's code page, which is seldom UTF-8.
  const std::wstring wide = to_wide(text);
  auto count = static_cast<DWORD>(wide.size());
  if (::WriteConsoleW(handle_of(file), wide.data(), count, &count, nullptr) == 0) fail(EIO);
  return text.size();
}

std::size_t read_at(Descriptor file, std::uint64_t offset, std::span<char> buffer) {
  // Every read moves the position here, so readers take turns and put it back.
  static std::mutex turn;
  const std::scoped_lock lock(turn);
  const std::int64_t position = ::_telli64(number(file));
  ::_lseeki64(number(file), static_cast<std::int64_t>(offset), SEEK_SET);
  const std::size_t count = read(file, buffer);
  ::_lseeki64(number(file), position, SEEK_SET);
  return count;
}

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

bool is_terminal(Descriptor stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(stream), &mode) != 0;
}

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

void die_by(Signal signal) { std::_Exit(128 + std::to_underlying(signal)); }

}  // namespace keypad::os
