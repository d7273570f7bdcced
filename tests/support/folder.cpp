#include "folder.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace support {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

Folder::Folder() {
  std::random_device random;
  do {
    top_ = fs::temp_directory_path() / ("keypad-test-" + std::to_string(random()));
  } while (!fs::create_directory(top_));
  fs::create_directory(path(""));
}

Folder::~Folder() {
  std::error_code ignored;
  fs::remove_all(top_, ignored);
}

fs::path Folder::write(const std::string& name, const std::string& bytes) const {
  fs::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

}  // namespace support
