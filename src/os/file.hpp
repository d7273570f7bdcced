// Open files and the standard streams. A failure throws `std::system_error`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace keypad::os {

enum class Descriptor : int { input, output, errors };

/// `path` is UTF-8. A folder is refused, here or at the first read, as `is_a_directory`.
Descriptor open_to_read(const std::string& path);
void close(Descriptor file);

/// Nothing unless `file` is a regular one.
std::optional<std::uint64_t> size_of(Descriptor file);
std::uint64_t position_in(Descriptor file);
void seek_to_end(Descriptor file);

/// These wait until some bytes pass, even on a stream that a parent has made non-blocking.
std::size_t read(Descriptor file, std::span<char> buffer);
std::size_t write(Descriptor file, std::string_view text);

/// Leaves the position alone. Threads may call it at the same time.
std::size_t read_at(Descriptor file, std::uint64_t offset, std::span<char> buffer);

}  // namespace keypad::os
