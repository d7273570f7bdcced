// Runs someone's program, with no shell, in bounded time and memory.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace keypad::os {

using Seconds = std::chrono::duration<double>;

struct Result {
  enum class End { exited, signalled, timed_out, flooded };
  static constexpr std::size_t most_bytes = 16UZ << 20;  // on each stream

  End end = End::exited;
  std::int64_t status = 0;  // the exit status or the signal
  std::string output;
  std::string errors;
  Seconds time{};
  bool was_cut_short = false;  // it timed out sooner than at first allowed

  bool ended_well() const { return end == End::exited && status == 0; }
};

/// Is shown a run's output as that grows, and may give it a new timeout.
using Patience = std::function<std::optional<Seconds>(const Result& so_far)>;

struct Launch {
  std::vector<std::string> command;
  std::filesystem::path folder;
  std::vector<std::string> environment = {};  // as NAME=VALUE
  std::filesystem::path input = {};           // the file on its standard input; empty for none
  Seconds timeout = {};
  Patience patience = {};
};

/// While it lives, a signal that would end this process is thrown as `Interrupted` by its calls.
class Supervisor {
 public:
  Supervisor();
  ~Supervisor();

  /// Ends the program's descendants too. If it cannot start, throws `std::system_error`, or
  /// `std::invalid_argument` for an argument that it cannot be given.
  Result run(Launch launch);

  void throw_if_interrupted();

 private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

/// The system's folder for temporary files.
std::filesystem::path temporary_folder();

std::filesystem::path home_folder();

/// This process's variables, as NAME=VALUE.
std::vector<std::string> environment_lines();

/// What stands between the folders of a list such as `PATH`.
char list_separator();

/// The file that a launch names as its program, if there is one.
std::optional<std::filesystem::path> find_program(const Launch& launch);

/// Whether a script's `#!` line is how this system starts it.
bool starts_scripts();

/// Whether this system starts it through its shell, as Windows does a `.cmd` or `.bat` file.
bool is_batch_file(const std::filesystem::path& program);

}  // namespace keypad::os
