// The system's own calls pass bytes as they are, where the C library's would change line ends.
#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <system_error>

#include "os/file.hpp"
#include "os/windows.hpp"

namespace keypad::os {
namespace {

[[noreturn]] void fail(int cause) { throw std::system_error(cause, std::generic_category()); }

[[noreturn]] void fail_as_system_says() {
  switch (::GetLastError()) {
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
      fail(EPIPE);
    case ERROR_DISK_FULL:
      fail(ENOSPC);
    case ERROR_ACCESS_DENIED:
    case ERROR_LOCK_VIOLATION:
      fail(EACCES);
    default:
      fail(EIO);
  }
}

DWORD at_most_a_call(std::size_t bytes) {
  return static_cast<DWORD>(std::min<std::size_t>(bytes, 1 << 30));
}

bool is_open_pipe(HANDLE handle) {
  return ::PeekNamedPipe(handle, nullptr, 0, nullptr, nullptr, nullptr) != 0;
}

std::uint64_t seek(Descriptor file, std::uint64_t offset, DWORD origin) {
  LARGE_INTEGER place{.QuadPart = static_cast<LONGLONG>(offset)};
  ::SetFilePointerEx(handle_of(file), place, &place, origin);
  return static_cast<std::uint64_t>(place.QuadPart);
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

void close(Descriptor file) { ::_close(static_cast<int>(file)); }

std::optional<std::uint64_t> size_of(Descriptor file) {
  LARGE_INTEGER size{};
  if (::GetFileType(handle_of(file)) != FILE_TYPE_DISK ||
      ::GetFileSizeEx(handle_of(file), &size) == 0)
    return std::nullopt;
  return size.QuadPart;
}

std::uint64_t position_in(Descriptor file) { return seek(file, 0, FILE_CURRENT); }
void seek_to_end(Descriptor file) { seek(file, 0, FILE_END); }

std::size_t read(Descriptor file, std::span<char> buffer) {
  for (DWORD count = 0;;) {
    if (::ReadFile(handle_of(file), buffer.data(), at_most_a_call(buffer.size()), &count,
                   nullptr) == 0) {
      if (::GetLastError() == ERROR_BROKEN_PIPE || ::GetLastError() == ERROR_HANDLE_EOF) return 0;
      fail_as_system_says();
    }
    // An empty write to a pipe arrives as an empty read, and is not the end.
    if (count > 0 || buffer.empty() || !is_open_pipe(handle_of(file))) return count;
  }
}

std::size_t write(Descriptor file, std::string_view text) {
  HANDLE handle = handle_of(file);
  DWORD count = 0;
  if (is_console(handle)) {
    // Bytes would be shown in the console's code page, which is seldom UTF-8.
    const std::wstring wide = to_wide(text);
    if (::WriteConsoleW(handle, wide.data(), at_most_a_call(wide.size()), &count, nullptr) == 0)
      fail_as_system_says();
    return text.size();
  }
  if (::WriteFile(handle, text.data(), at_most_a_call(text.size()), &count, nullptr) == 0)
    fail_as_system_says();
  return count;
}

std::size_t read_at(Descriptor file, std::uint64_t offset, std::span<char> buffer) {
  // Every read moves the position here, so readers take turns and put it back.
  static std::mutex turn;
  const std::lock_guard lock(turn);
  const std::uint64_t position = position_in(file);
  seek(file, offset, FILE_BEGIN);
  const std::size_t count = read(file, buffer);
  seek(file, position, FILE_BEGIN);
  return count;
}

}  // namespace keypad::os
