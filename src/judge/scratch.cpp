// The scratch folder, and the reading and writing of whole files.
#include <cerrno>
#include <fstream>

#include "judge/project.hpp"

namespace keypad::judge {
namespace {

/// It tries the plain way first, which removes a link and never what the link leads to.
void remove_tree(const Path& path) {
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

std::string head_of(const Path& path, std::size_t most) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return "";
  std::string bytes(std::min<std::uintmax_t>(size, most), '\0');
  std::ifstream file(path, std::ios::binary);
  bytes.resize(static_cast<std::size_t>(file.read(bytes.data(), std::ssize(bytes)).gcount()));
  return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
  if (!(std::ofstream(path, std::ios::binary) << bytes).flush())
    throw fs::filesystem_error("write", path, {errno, std::generic_category()});
}

void refuse_if_full(const Path& scratch) {
  std::error_code error;
  const bool ran_out = errno == ENOSPC;
  if (ran_out || fs::space(scratch, error).available < std::uintmax_t{16} << 10)
    fail("there is no room left in {} for a copy of the project; set TMPDIR to another folder",
         scratch.parent_path());
}

Scratch::Scratch() {
  const Path parent = os::temporary_folder();
  try {
    const Path made = os::make_private_folder(parent / "keypad-XXXXXX");
    folder_ = os::real_path(made).value_or(made);
  } catch (const std::system_error& error) {
    fail("cannot make a scratch folder in {}: {}", parent, error.code().message());
  }
}

Scratch::~Scratch() { remove_tree(folder_); }

void Scratch::write(const Path& path, std::string_view bytes) {
  std::error_code missing;
  const fs::file_status old = fs::symlink_status(path, missing);
  remove_tree(path);
  if (missing) fs::create_directories(path.parent_path());
  try {
    write_file(path, bytes);
  } catch (const fs::filesystem_error&) {
    refuse_if_full(folder_);
    throw;
  }
  last_date_ = std::max(last_date_, fs::file_time_type::clock::now()) + std::chrono::seconds(2);
  fs::last_write_time(path, last_date_);
  if (fs::is_regular_file(old)) fs::permissions(path, old.permissions());
}

}  // namespace keypad::judge
