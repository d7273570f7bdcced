#include <gmp.h>

#include <cstdlib>
#include <exception>
#include <new>

#include "cli/command.hpp"

namespace keypad::cli {
namespace {

[[noreturn]] void out_of_memory() {
  const os::Descriptor errors = os::Descriptor::errors;
  if (os::is_terminal(errors)) os::write_quietly(errors, "\n");  // past any progress line
  os::write_quietly(errors, "keypad-solve: out of memory; ask for fewer robots, or add --mod M\n");
  std::_Exit(std::to_underlying(Status::error));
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

Status run(std::span<const std::string> command_line) {
  const Arguments arguments = parse_command_line(command_line);
  if (arguments.has(help_option)) {
    output::write(help(arguments.command));
  } else if (arguments.has(version_option)) {
    output::write(std::string(program_name) + " " KEYPAD_VERSION "\n");
  } else {
    return arguments.command.run(arguments);
  }
  return Status::success;
}

}  // namespace
}  // namespace keypad::cli

int main(int argc, char** argv) {
  using namespace keypad;
  using namespace keypad::cli;
  report_failed_allocations();
  try {
    const Status status = run(os::start({argv, argv + argc}));
    progress::end();
    output::flush();
    return std::to_underlying(status);
  } catch (const os::Interrupted& interrupted) {
    progress::end();
    os::die_by(interrupted.signal);
  } catch (const std::exception& error) {
    progress::end();
    output::abandon();
    tell(with_advice(error));
    return std::to_underlying(Status::error);
  }
}
