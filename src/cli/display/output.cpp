#include "cli/display/output.hpp"

#include <array>
#include <system_error>
#include <utility>

#include "cli/display/progress.hpp"
#include "keypad/error.hpp"
#include "os/extras.hpp"

namespace keypad::cli {
namespace {

using os::Descriptor;

std::array<char, 64UZ << 10> unsent;
std::size_t used = 0;

// Below this, copying into the buffer beats a system call of its own.
constexpr std::size_t worth_a_call = 16UZ << 10;

/// Sends `text` by `system_call` until that takes no more, and returns the rest.
std::string_view send(Descriptor stream, std::string_view text, auto system_call) {
  static bool widened = false;
  if (text.size() >= worth_a_call && !std::exchange(widened, true)) os::widen_pipe(stream);

  for (std::size_t count = 1; count > 0 && !text.empty(); text.remove_prefix(count)) {
    const progress::Pause pause(stream, text);
    count = system_call(stream, text);
  }
  return text;
}

void write_all(std::string_view text) try {
  send(Descriptor::output, text, os::write);
} catch (const std::system_error& error) {
  if (error.code() == std::errc::broken_pipe) throw os::Interrupted{os::Signal::broken_pipe};
  throw Error("cannot write to standard output: " + error.code().message());
}

void write_if_possible(Descriptor stream, std::string_view text) try {
  send(stream, text, os::write);
} catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): there is nowhere to say so
}

}  // namespace

void output::write(std::string_view text) {
  if (text.size() > unsent.size() - used) flush();
  if (text.size() > unsent.size()) return write_all(text);
  used += text.copy(unsent.data() + used, text.size());
}

void output::write_immortal(std::string_view text) {
  if (text.size() < worth_a_call) return write(text);
  flush();
  write_all(send(Descriptor::output, text, os::lend_to_pipe));
}

void output::flush() { write_all({unsent.data(), std::exchange(used, 0)}); }

void output::abandon() {
  write_if_possible(Descriptor::output, {unsent.data(), std::exchange(used, 0)});
}

void tell(const std::string& message) {
  write_if_possible(Descriptor::errors, std::string(program_name) + ": " + message + '\n');
}

}  // namespace keypad::cli
