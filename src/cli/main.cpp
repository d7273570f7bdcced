#include <gmp.h>
#include <unistd.h>

#include <cstdlib>
#include <exception>
#include <new>

#include "arguments.hpp"
#include "help.hpp"
#include "output.hpp"
#include "progress.hpp"

namespace keypad::cli {
namespace {

[[noreturn]] void out_of_memory() {
  progress::end();
  write_unbuffered(STDERR_FILENO,
                   "keypad-solve: out of memory; ask for fewer robots, or add --mod M\n");
  ::_exit(static_cast<int>(Status::error));
}

void* checked(void* memory) {
  if (memory == nullptr) out_of_memory();
  return memory;
}

/// GMP would abort, and no exception can pass through it.
void report_failed_allocations() {
  std::set_new_handler(out_of_memory);
  mp_set_memory_functions(
      [](std::size_t bytes) { return checked(std::malloc(bytes)); },
      [](void* old, std::size_t, std::size_t bytes) { return checked(std::realloc(old, bytes)); },
      nullptr);
}

Status run(std::span<char* const> words, Output& output) {
  const auto [command, arguments] = parse_command_line(words);
  if (arguments.has(help_option)) {
    output.write(help(*command));
  } else if (arguments.has(version_option)) {
    output.write(std::string(program_name) + " " KEYPAD_VERSION "\n");
  } else {
    return command->run(arguments, output);
  }
  return Status::success;
}

}  // namespace
}  // namespace keypad::cli

int main(int argc, char** argv) {
  using namespace keypad::cli;
  report_failed_allocations();
  Output output;
  try {
    const Status status = run({argv + 1, argv + argc}, output);
    progress::end();
    output.flush();
    return static_cast<int>(status);
  } catch (const std::exception& error) {
    progress::end();
    output.abandon();
    tell(error.what());
    return static_cast<int>(Status::error);
  }
}
