// A temporary folder in which to run the built program as a user would.
#pragma once

#include <filesystem>
#include <string>

namespace support {

struct Result {
  int status = 0;  // 128 + N after signal N
  std::string out;
  std::string err;
};

std::string read_file(const std::filesystem::path& path);

class Sandbox {
 public:
  /// It starts with a copy of the project's inputs/ folder.
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  std::filesystem::path path(const std::string& name) const { return folder_ / "work" / name; }
  std::filesystem::path write(const std::string& name, const std::string& bytes) const;

  /// Runs a bash script there, with the built programs first on PATH.
  Result run(const std::string& script, const std::string& input = "") const;

  /// The same on a terminal of 80 by 24. `out` holds all that the terminal was sent.
  Result run_on_terminal(const std::string& script) const;

 private:
  [[noreturn]] void become(const std::string& script) const;

  std::filesystem::path folder_;
};

}  // namespace support
