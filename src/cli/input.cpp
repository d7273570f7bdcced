#include "input.hpp"

#include <unistd.h>

#include "help.hpp"
#include "keypad/error.hpp"
#include "keypad/read.hpp"
#include "keypad/text.hpp"
#include "output.hpp"
#include "progress.hpp"

namespace keypad::cli {
namespace {

bool looks_like_codes(std::string_view word) {
  try {
    return read_tally(word).code_count() > 0;
  } catch (const Error&) {
    return false;
  }
}

std::string guess_at_missing(const std::string& path) {
  if (looks_like_codes(path)) {
    return "; that looks like a code, and codes come from a file or a pipe: echo " + quote(path) +
           " | keypad-solve";
  }
  if (path.find_first_of("<>^") != std::string::npos) {
    return "; that looks like keys, which come from a file or a pipe: echo " + quote(path) +
           " | keypad-solve replay";
  }
  return "";
}

}  // namespace

std::vector<std::string> input_paths(const Command& command, const Arguments& arguments) {
  if (!arguments.operands.empty()) return arguments.operands;
  if (::isatty(STDIN_FILENO) != 0) {
    throw Error("no input; name a file, pipe one in, or give '-' to type it here\nUsage: " +
                synopsis(command) + "\nSee '" + full_name(command) + " --help'.");
  }
  return {"-"};
}

File open_input(const std::string& path) {
  if (path == "-" && ::isatty(STDIN_FILENO) != 0) {
    progress::end();  // the line would overwrite what the user types
  } else {
    progress::begin("reading");
  }
  try {
    return File(path);
  } catch (const Error& error) {
    if (::access(path.c_str(), F_OK) == 0) throw;
    throw Error(error.what() + guess_at_missing(path));
  }
}

Tally tally_inputs(const std::vector<std::string>& paths) {
  Tally tally;
  for (const std::string& path : paths) {
    File file = open_input(path);
    tally += read_tally(file, tell);
  }
  return tally;
}

std::size_t FlushingSource::read(std::span<char> buffer) {
  output_.flush();
  return file_.read(buffer);
}

}  // namespace keypad::cli
