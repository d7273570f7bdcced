#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "os/file.hpp"

namespace keypad::os {
namespace {

[[noreturn]] void fail() { throw std::system_error(errno, std::generic_category()); }

int number(Descriptor file) { return static_cast<int>(file); }

std::size_t patiently(Descriptor file, short readiness, auto system_call) {
  for (;;) {
    const ssize_t count = system_call();
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EAGAIN && errno != EINTR) fail();
    pollfd wanted{number(file), readiness, 0};
    ::poll(&wanted, 1, -1);
  }
}

}  // namespace

Descriptor open_to_read(const std::string& path) {
  const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) fail();
  return Descriptor{file};
}

void close(Descriptor file) { ::close(number(file)); }

std::optional<std::uint64_t> size_of(Descriptor file) {
  struct stat status {};
  if (::fstat(number(file), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

std::uint64_t position_in(Descriptor file) {
  return static_cast<std::uint64_t>(::lseek(number(file), 0, SEEK_CUR));
}

void seek_to_end(Descriptor file) { ::lseek(number(file), 0, SEEK_END); }

std::size_t read(Descriptor file, std::span<char> buffer) {
  return patiently(file, POLLIN,
                   [&] { return ::read(number(file), buffer.data(), buffer.size()); });
}

std::size_t write(Descriptor file, std::string_view text) {
  return patiently(file, POLLOUT, [&] { return ::write(number(file), text.data(), text.size()); });
}

std::size_t read_at(Descriptor file, std::uint64_t offset, std::span<char> buffer) {
  return patiently(file, POLLIN, [&] {
    return ::pread(number(file), buffer.data(), buffer.size(), static_cast<off_t>(offset));
  });
}

}  // namespace keypad::os
