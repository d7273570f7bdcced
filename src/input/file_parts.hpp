// Cuts a file into parts that threads can read on their own.
#pragma once

#include <cstdint>
#include <vector>

#include "keypad/source.hpp"

namespace keypad {

/// Smaller parts would cost more to start than they save.
inline constexpr std::uint64_t smallest_part_bytes = 1 << 20;

/// Cuts between codes: after a line end if one is near, and else perhaps within a comment.
std::vector<File::Extent> cut_into_parts(const File& file, File::Extent whole);

class FilePart : public Source {
 public:
  FilePart(const File& file, File::Extent extent) : file_(file), unread_(extent) {}

  std::size_t read(std::span<char> buffer) override;
  std::string_view name() const override { return file_.name(); }

 private:
  const File& file_;
  File::Extent unread_;
};

}  // namespace keypad
