// A temporary folder in which to run the built program as a user would.
#pragma once

#include <string>

#include "support/folder.hpp"

namespace support {

struct Result {
  int status = 0;  // 128 + N after signal N
  std::string out;
  std::string err;
};

class Sandbox : public Folder {
 public:
  /// It starts with a copy of the project's inputs/ folder.
  Sandbox();

  /// Runs a bash script there, with the built programs first on PATH.
  Result run(const std::string& script, const std::string& input = "") const;

  /// The same on a terminal of 80 by 24. `out` holds all that the terminal was sent.
  Result run_on_terminal(const std::string& script) const;

 private:
  [[noreturn]] void become(const std::string& script) const;
};

}  // namespace support
