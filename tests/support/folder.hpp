// A temporary folder for a test's files.
#pragma once

#include <filesystem>
#include <string>

namespace support {

std::string read_file(const std::filesystem::path& path);

class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  /// `..` is the test's own too.
  std::filesystem::path path(const std::string& name) const { return top_ / "work" / name; }
  std::filesystem::path write(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path top_;
};

}  // namespace support
