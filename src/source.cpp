#include "keypad/source.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "keypad/error.hpp"
#include "keypad/text.hpp"

namespace keypad {
namespace {

[[noreturn]] void fail_to_read(std::string_view name) {
  const int cause = errno;
  throw Error(escaped(name) + ": " +
              (cause == EISDIR ? "this is a folder; name a file in it, or give the folder to "
                                 "'keypad-solve check'"
                               : "cannot read: " + std::generic_category().message(cause)));
}

std::size_t bytes_read(std::string_view name, auto system_call) {
  for (;;) {
    const ssize_t count = system_call();
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) fail_to_read(name);
  }
}

}  // namespace

File::File(const std::string& path) : name_(path == "-" ? "<stdin>" : path), owned_(path != "-") {
  if (owned_) descriptor_ = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  struct stat status {};
  if (descriptor_ < 0 || ::fstat(descriptor_, &status) != 0) fail_to_read(name_);
  if (S_ISFIFO(status.st_mode)) widen_pipe(descriptor_);
  if (S_ISREG(status.st_mode)) {
    const off_t begin = owned_ ? 0 : ::lseek(descriptor_, 0, SEEK_CUR);
    extent_ = {static_cast<std::uint64_t>(begin), static_cast<std::uint64_t>(status.st_size)};
  }
}

File::~File() {
  if (owned_) ::close(descriptor_);
}

std::size_t File::read(std::span<char> buffer) {
  return bytes_read(name_, [&] { return ::read(descriptor_, buffer.data(), buffer.size()); });
}

std::size_t File::read_at(std::uint64_t offset, std::span<char> buffer) const {
  return bytes_read(name_, [&] {
    return ::pread(descriptor_, buffer.data(), buffer.size(), static_cast<off_t>(offset));
  });
}

void File::skip_to_end() const { ::lseek(descriptor_, 0, SEEK_END); }

void widen_pipe([[maybe_unused]] int descriptor) {
#ifdef F_SETPIPE_SZ
  // The most that Linux grants without privilege. A refusal costs only speed.
  ::fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
}

}  // namespace keypad
