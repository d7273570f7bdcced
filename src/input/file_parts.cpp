#include "input/file_parts.hpp"

#include <algorithm>
#include <array>

#include "os/threads.hpp"

namespace keypad {

std::vector<File::Extent> cut_into_parts(const File& file, File::Extent whole) {
  // Many parts for each thread, so that a thread that is held up leaves its share to the others.
  const std::uint64_t stride =
      std::max(smallest_part_bytes, (whole.end - whole.begin) / (16 * os::thread_count()));
  std::vector<File::Extent> parts{whole};
  for (std::uint64_t near = whole.begin + stride; near < whole.end; near += stride) {
    std::array<char, 4096> sample{};
    const std::string_view text(sample.data(), FilePart(file, {near, whole.end}).read(sample));
    std::size_t cut = text.find_first_of("\r\n");
    if (cut == std::string_view::npos) cut = text.find_first_of(" \t,;");
    if (cut == std::string_view::npos) continue;
    parts.back().end = near + cut + 1;
    parts.push_back({parts.back().end, whole.end});
  }
  return parts;
}

std::size_t FilePart::read(std::span<char> buffer) {
  const std::size_t wanted = std::min<std::uint64_t>(buffer.size(), unread_.end - unread_.begin);
  const std::size_t count = file_.read_at(unread_.begin, buffer.first(wanted));
  unread_.begin += count;
  return count;
}

}  // namespace keypad
