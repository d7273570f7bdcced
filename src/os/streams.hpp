// Open files, the standard streams and the terminal. A failure throws `std::system_error`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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

/// Readies the standard streams for bytes, and gives the arguments in UTF-8, without the first.
std::vector<std::string> start(std::span<char* const> arguments);

/// Empty if it is not set.
std::string environment(const char* name);

bool is_terminal(Descriptor stream);

/// Whether a terminal acts on escape sequences, once it has been asked to.
bool takes_escapes(Descriptor terminal);

/// False in a background job.
bool is_ours_to_draw_on(Descriptor terminal);

struct Screen {
  std::size_t columns = 80;
  std::size_t rows = 24;
};

/// Nothing unless standard output is a terminal.
std::optional<Screen> screen_size();

/// Writes what it can, and neither allocates nor throws.
void write_quietly(Descriptor stream, std::string_view text);

/// Has `text`, a literal, written to standard output if the program is interrupted or suspended.
void write_when_interrupted(const char* text);

enum class Signal : int { broken_pipe = 13 };

/// Thrown in place of dying at once, so that there is time to tidy up.
struct Interrupted {
  Signal signal;
};

/// Ends the process as `signal` would have, even if that was caught, ignored or blocked.
[[noreturn]] void die_by(Signal signal);

}  // namespace keypad::os
