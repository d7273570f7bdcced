#include "keypad/source.hpp"

#include <system_error>

#include "core/text.hpp"
#include "os/extras.hpp"

namespace keypad {
namespace {

auto reading(std::string_view name, auto system_call) try {
  return system_call();
} catch (const std::system_error& error) {
  if (error.code() == std::errc::is_a_directory)
    throw Error(escaped(name) + ": this is a folder", Error::Cause::folder);
  fail("{}: cannot read: {}", escaped(name), error.code().message());
}

}  // namespace

File::File(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      owned_(path != "-"),
      descriptor_(owned_ ? reading(path, [&] { return os::open_to_read(path); })
                         : os::Descriptor::input) {
  if (const std::optional<std::uint64_t> size = os::size_of(descriptor_)) {
    extent_ = {owned_ ? 0 : os::position_in(descriptor_), *size};
  } else {
    os::widen_pipe(descriptor_);
  }
}

File::~File() {
  if (owned_) os::close(descriptor_);
}

std::size_t File::read(std::span<char> buffer) {
  return reading(name_, [&] { return os::read(descriptor_, buffer); });
}

std::size_t File::read_at(std::uint64_t offset, std::span<char> buffer) const {
  return reading(name_, [&] { return os::read_at(descriptor_, offset, buffer); });
}

void File::skip_to_end() const { os::seek_to_end(descriptor_); }

}  // namespace keypad
