// Runs someone's program, with no shell, in bounded time and memory.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace keypad::os {

using Seconds = std::chrono::duration<double>;

struct Launch {
  std::vector<std::string> command;
  std::filesystem::path folder;  // empty to stay in the current one
  std::filesystem::path input;   // the file on its standard input; empty for none
  Seconds timeout{};
};

struct Run {
  enum class End { exited, signalled, timed_out, flooded };
  static constexpr std::size_t most_bytes = std::size_t{16} << 20;  // on each stream

  End end = End::exited;
  std::int64_t status = 0;  // the exit status or the signal
  std::string output;
  std::string errors;
  Seconds time{};

  bool ended_well() const { return end == End::exited && status == 0; }
};

/// While it lives, a signal that would end this process is thrown as `Interrupted` by its calls.
class Supervisor {
 public:
  Supervisor();
  ~Supervisor();

  /// Ends the program's descendants too. Throws `std::system_error` if it cannot start.
  Run run(const Launch& launch);

  void throw_if_interrupted();

 private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

/// The system's folder for temporary files.
std::filesystem::path temporary_folder();

/// Makes a folder that only this user can enter; the `XXXXXX` that ends `pattern` is filled in.
std::filesystem::path make_private_folder(const std::filesystem::path& pattern);

/// A symbolic link, or on Windows a junction too.
bool is_link(const std::filesystem::path& path);

/// The file that a launch names as its program, if there is one.
std::optional<std::filesystem::path> find_program(const Launch& launch);

/// Whether a script's `#!` line is how this system starts it.
bool starts_scripts();

}  // namespace keypad::os
