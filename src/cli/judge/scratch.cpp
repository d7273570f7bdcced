#include "cli/judge/scratch.hpp"

#include <fstream>

#include "core/text.hpp"
#include "keypad/error.hpp"
#include "os/process.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;

/// Empties a folder without following links, even where a solver has made parts of it read-only.
void empty_out(const fs::path& folder) {
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, ignored);
  for (fs::directory_iterator entry(folder, ignored); entry != fs::directory_iterator();
       entry.increment(ignored)) {
    if (fs::is_directory(entry->symlink_status(ignored))) empty_out(entry->path());
    fs::remove(entry->path(), ignored);
  }
}

}  // namespace

Scratch::Scratch(const fs::path& input) : input_(input.lexically_normal()) {
  if (input_.is_absolute() || !input_.has_filename() || *input_.begin() == ".." || input_ == ".") {
    throw Error("--input-path: " + quote(input.string()) +
                " must name a file inside the scratch folder, such as input/day21.txt");
  }
  folder_ = os::make_private_folder(fs::absolute(os::temporary_folder() / "keypad-XXXXXX"));
}

Scratch::~Scratch() {
  empty_out(folder_);
  std::error_code ignored;
  fs::remove(folder_, ignored);
}

void Scratch::lay_out(std::string_view text) const {
  empty_out(folder_);
  fs::create_directories(input().parent_path());
  std::ofstream(input(), std::ios::binary) << text;
}

}  // namespace keypad::cli
