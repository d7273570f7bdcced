#include "cli/judge/scratch.hpp"

#include <algorithm>
#include <fstream>

#include "core/text.hpp"
#include "keypad/error.hpp"
#include "os/process.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;

/// It tries the plain way first, which removes a link and never what the link leads to.
void remove_tree(const fs::path& path) {
  std::error_code error;
  if (fs::remove(path, error) || !error || os::is_link(path)) return;
  fs::permissions(path, fs::perms::owner_all, error);  // a solver may have made it read-only
  for (fs::directory_iterator entry(path, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    remove_tree(entry->path());
  }
  fs::remove(path, error);
}

}  // namespace

Scratch::Scratch() {
  const fs::path parent = os::temporary_folder();
  try {
    folder_ = fs::canonical(os::make_private_folder(parent / "keypad-XXXXXX"));
  } catch (const std::system_error& error) {
    throw Error("cannot make a scratch folder in " + escaped(parent.string()) + ": " +
                error.code().message());
  }
}

Scratch::~Scratch() { remove_tree(folder_); }

void Scratch::write(const fs::path& path, std::string_view bytes) {
  std::error_code missing;
  const fs::file_status old = fs::symlink_status(path, missing);
  remove_tree(path);
  if (missing) fs::create_directories(path.parent_path());
  if (!(std::ofstream(path, std::ios::binary) << bytes).flush()) {
    throw Error("cannot write the solver's input to " + escaped(path.string()));
  }
  last_date_ = std::max(last_date_, fs::file_time_type::clock::now()) + std::chrono::seconds(2);
  fs::last_write_time(path, last_date_);
  if (fs::is_regular_file(old)) fs::permissions(path, old.permissions());
}

}  // namespace keypad::cli
