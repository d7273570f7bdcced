#include "scratch.hpp"

#include <fcntl.h>

#include <cstdlib>

#include "keypad/text.hpp"
#include "system.hpp"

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
  std::string name = fs::absolute(fs::temp_directory_path() / "keypad-judge-XXXXXX");
  checked(::mkdtemp(name.data()) != nullptr ? 0 : -1, "make a scratch folder");
  folder_ = name;
}

Scratch::~Scratch() {
  empty_out(folder_);
  ::rmdir(folder_.c_str());
}

void Scratch::lay_out(std::string_view text) const {
  empty_out(folder_);
  fs::create_directories(input().parent_path());
  constexpr std::string_view purpose = "write the solver's input";
  const Descriptor file(
      checked(::open(input().c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), purpose));
  while (!text.empty()) {
    text.remove_prefix(static_cast<std::size_t>(
        checked(::write(file.number(), text.data(), text.size()), purpose)));
  }
}

}  // namespace keypad::cli
