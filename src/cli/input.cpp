#include "cli/input.hpp"

#include "os/folders.hpp"

namespace keypad::cli {

bool looks_like_codes(std::string_view text) try {
  return read_tally(text).code_count() > 0;
} catch (const Error&) {
  return false;
}

std::vector<std::string> input_paths(const Arguments& arguments) {
  if (!arguments.operands.empty()) return arguments.operands;
  if (os::is_terminal(os::Descriptor::input))
    fail("no input; name a file, pipe one in, or give '-' to type it here\n{}",
         usage_hint(arguments.command));
  return {"-"};
}

InputFile::InputFile(const std::string& path, std::function<void()> before_waiting) try
    : File(path), before_waiting_(std::move(before_waiting)) {
  progress::begin("reading");
} catch (const Error& error) {
  if (os::is_present(os::path_of(path))) throw;
  if (looks_like_codes(path))
    fail("{}; that looks like a code, and codes come from a file or a pipe: echo {} | keypad-solve",
         error.what(), quote(path));
  if (path.find_first_of("<>^") == std::string::npos) throw;
  fail("{}; that looks like keys, which come from a file or a pipe: echo {} | keypad-solve replay",
       error.what(), quote(path));
}

std::size_t InputFile::read(std::span<char> buffer) {
  if (before_waiting_ && !extent()) before_waiting_();
  const progress::Pause pause;
  return File::read(buffer);
}

Tally tally_inputs(const std::vector<std::string>& paths) {
  Tally tally;
  for (const std::string& path : paths) {
    InputFile file(path);
    tally += read_tally(file, tell);
  }
  return tally;
}

}  // namespace keypad::cli
