#include "judge/copier.hpp"

namespace keypad::judge {
namespace {

// What may be brought from beside the project.
constexpr std::size_t most_neighbour_files = 2'000;
constexpr std::uintmax_t most_neighbour_bytes = std::uintmax_t{64} << 20;

constexpr std::string_view system_folders =
    " bin boot dev etc lib lib32 lib64 nix opt proc run sbin snap sys tmp usr var Applications "
    "Library System ";

bool fits(const Path& path, std::size_t files, std::uintmax_t bytes) {
  std::error_code error;
  if (fs::is_regular_file(path, error)) return fs::file_size(path, error) <= bytes;
  std::uintmax_t size = 0;
  for (fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied,
                                              error);
       entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    size += entry->is_regular_file(error) ? entry->file_size(error) : 0;
    if (files-- == 0 || size > bytes) return false;
  }
  return true;
}

bool holds_packages(const Path& folder) {
  return is_in(" node_modules site-packages ", folder.filename().string());
}

bool is_cmake_build(const Path& folder) { return os::is_present(folder / "CMakeCache.txt"); }

/// A toolchain or a Python environment, whose programs need their own folder.
bool is_installation(const Path& folder) {
  return os::is_present(folder / "pyvenv.cfg") ||
         (os::is_present(folder / "bin") && os::is_present(folder / "lib") &&
          !is_cmake_build(folder));
}

}  // namespace

Copier::Copier(const Project& project, Copy& copy, const std::function<void()>& now_and_then)
    : project_(project), copy_(copy), now_and_then_(now_and_then), mentions_(copy.scratch) {
  int distance = 0;
  for (Path folder = project.here; folder != project.root; folder = folder.parent_path())
    queue_.emplace(distance++, folder);
  queue_.emplace(distance, project.root);

  std::error_code error;
  const bool is_top = !project.root.has_relative_path();
  for (const auto& entry : fs::directory_iterator(project.root.parent_path(), error)) {
    const std::string name = entry.path().filename().string();
    // Not every slash is a mention of the top folder.
    if (is_top && !is_in(system_folders, name)) mentions_.add(entry.path(), copy.of(entry.path()));
    if (project.root.parent_path().has_relative_path() || !is_in(system_folders, name))
      neighbours_.insert(name);
  }
  if (const Path& own = is_top ? project.here : project.root; own.has_relative_path())
    mentions_.add(own, copy.of(own));
}

void Copier::redirect(const Path& path) {
  if (holds(project_.root, path) || holds(path, project_.root)) return;
  mentions_.add(path, copy_.of(path));
  redirected_.push_back(path);
}

void Copier::learn_other_name(const Path& path) {
  if (!path.has_root_directory() || holds(project_.root, path)) return;
  for (Path above = path; above.has_relative_path(); above = above.parent_path()) {
    const std::optional<Path> real = os::real_path(above);
    if (real && holds(project_.root, *real) && project_.root.has_relative_path())
      mentions_.add(above, copy_.of(*real));
  }
}

void Copier::name(const Path& word) {
  const Path path = os::tidy(project_.here / word);
  learn_other_name(word);
  const Path real = os::real_path(path).value_or(path);
  if (holds(project_.root, real)) {
    if (!os::is_present(real)) return;
    queue_.emplace(named, real);
    if (real != project_.root) queue_.emplace(0, real.parent_path());
  } else if (!holds(project_.root, path)) {
    const bool is_the_users =
        !find_inputs(head_of(path, Copy::longest_text)).empty() || is_cmake_build(path) ||
        std::ranges::any_of(
            redirected_, [&](const Path& folder) { return folder != path && holds(folder, path); });
    if (word.has_root_directory() && !is_the_users) return;
    if (os::is_present(path)) redirect(path);
    bring(path);
  }
}

/// For a path that climbs out of the project: the nearest part of it that exists.
void Copier::bring(Path path) {
  while (!os::is_present(path) && path.has_relative_path()) path = path.parent_path();
  if (holds(project_.root, path) || holds(path, project_.root) || !brought_.insert(path).second)
    return;
  for (Path folder = path; !holds(folder, project_.root) && folder.has_relative_path();
       folder = folder.parent_path()) {
    if (is_installation(folder) && folder != path &&
        (os::is_link(copy_.of(folder)) || link(folder, folder)))
      return;
  }
  if (fits(path, most_neighbour_files, most_neighbour_bytes)) {
    queue_.emplace(named, path);
  } else {
    copy_.too_large.push_back(path);
  }
}

/// A text reaches out of the project by `../inputs`, or by the name `"inputs"` after some parent.
void Copier::bring_neighbours(const Path& file, std::string_view text) {
  static constexpr ByteSet marks("._-/\\");
  const auto is_in_a_path = [](char byte) {
    return is_alphanumeric(byte) || (byte & 0x80) != 0 || marks.contains(byte);
  };
  for (const std::string_view token : runs_in(text, is_in_a_path)) {
    const char before = byte_at(text, offset_of(token, text) - 1);
    if (const std::size_t dots = token.find("..");
        dots != std::string_view::npos && token.size() < 300) {
      for (const Path& base : {project_.here, file.parent_path()})
        bring(os::tidy(base / os::path_of(token.substr(dots))));
    } else if ((before == '"' || before == '\'') &&
               neighbours_.contains(token.substr(0, token.find('/'))) &&
               !os::is_present(project_.here / os::path_of(token))) {
      bring(project_.root.parent_path() / os::path_of(token));
    }
  }
}

void Copier::run() {
  fs::create_directories(copy_.of(project_.here));
  drain();
  is_in_packages_ = true;
  for (const Path& package : std::exchange(packages_, {})) {
    if (fits(package, Copy::most_files - std::min(done_.size(), Copy::most_files), bytes_left_)) {
      take_folder(package, 0);
      drain();
    } else if (!link(package, os::real_path(package).value_or(package))) {
      copy_.left_out.push_back(package);
    }
  }
}

void Copier::drain() {
  while (!queue_.empty()) {
    const auto node = queue_.extract(queue_.begin());
    const Path& path = node.mapped();
    if (!done_.insert(path).second || path == copy_.scratch) continue;
    if (done_.size() % 64 == 0) now_and_then_();
    try {
      if ((done_.size() <= Copy::most_files || node.key() == named) && take(path, node.key()))
        continue;
    } catch (const fs::filesystem_error&) {
      refuse_if_full(copy_.scratch);
    }
    copy_.left_out.push_back(path);
  }
}

/// The home folder and the top of the file system hold the tools as well as the project.
bool Copier::is_for_tools(const Path& path) const {
  static const Path home = os::home_folder();
  const std::string name = path.filename().string();
  if (holds(path, project_.here) || !holds(project_.root, path)) return false;
  if (!path.parent_path().has_relative_path()) return is_in(system_folders, name);
  return path.parent_path() == home && fs::is_directory(path) &&
         (name.starts_with('.') || os::environment("PATH").contains(path.string()));
}

bool Copier::link(const Path& path, const Path& real) {
  fs::create_directories(copy_.of(path).parent_path());
  return os::make_link(copy_.of(path),
                       holds(project_.root, real) && real != path ? copy_.of(real) : real,
                       fs::is_directory(real));
}

/// It does if it leads within the project, or to an installed program.
bool Copier::stays_a_link(const Path& path, const Path& real) {
  // What it leads to may lie in a folder that has not been reached. Packages come whole, later.
  if (holds(project_.root, real) && std::ranges::none_of(real, holds_packages))
    queue_.emplace(0, real);
  const bool is_a_program =
      real.parent_path().filename() == "bin" && fs::is_regular_file(real) &&
      (fs::status(real).permissions() & fs::perms::owner_exec) != fs::perms::none;
  return (holds(project_.root, real) || is_a_program) && link(path, real);
}

bool Copier::take(const Path& path, int distance) {
  const Path target = copy_.of(path);
  if (path.filename() == ".git") {
    // Enough for a solver that asks git for the top folder.
    for (const char* const folder : {"objects", "refs"}) fs::create_directories(target / folder);
    write_file(target / "HEAD", "ref: refs/heads/main\n");
    return true;
  }
  for (Path folder = path; distance <= 0 && folder.has_relative_path();
       folder = folder.parent_path()) {
    if (folder != path && is_for_tools(folder)) return true;  // it is reached through that link
  }
  if (is_for_tools(path)) return link(path, path);
  if (distance <= 0) fs::create_directories(target.parent_path());

  bool is_installed = holds_packages(path.parent_path()) &&
                      !is_in(" .cache .bin __pycache__ ", path.filename().string());
  if (os::is_link(path)) {
    const std::optional<Path> real = os::real_path(path);
    if (!real || stays_a_link(path, *real)) return true;
    if (fs::is_directory(*real) && (holds(*real, path) || !linked_folders_.insert(*real).second))
      return false;
    is_installed = is_installed || is_installation(*real);
  }
  const fs::file_status status = fs::status(path);
  if (!fs::is_directory(status)) return !fs::is_regular_file(status) || take_file(path, distance);
  if (!is_installed || is_in_packages_ || os::is_present(target))
    return take_folder(path, distance);
  packages_.push_back(path);
  return true;
}

/// Crowded folders and large files count as farther away, since that is what build products are.
bool Copier::take_folder(const Path& path, int distance) {
  fs::create_directories(copy_.of(path));
  std::vector<fs::directory_entry> entries;
  for (fs::directory_iterator entry(path);
       entry != fs::directory_iterator() && entries.size() < Copy::most_files; ++entry)
    entries.push_back(*entry);
  std::ranges::sort(entries, {}, &fs::directory_entry::path);
  const int crowding = holds_packages(path) ? 0 : std::bit_width(entries.size() / 64);
  for (const fs::directory_entry& entry : entries) {
    std::error_code error;
    const std::uintmax_t size = entry.is_regular_file(error) ? entry.file_size(error) : 0;
    queue_.emplace(std::max(distance, 0) + 1 + crowding + 2 * std::bit_width(size >> 16),
                   entry.path());
  }
  return entries.size() < Copy::most_files;
}

bool Copier::take_file(const Path& path, int distance) {
  const std::uintmax_t size = fs::file_size(path);
  if (size > (distance == named ? Copy::most_bytes : bytes_left_)) return false;
  bytes_left_ -= std::min(size, bytes_left_);
  std::string bytes = head_of(path, size);
  if (bytes.size() < size) return false;

  auto date = fs::last_write_time(path);  // or all would be built anew
  const bool is_text = !bytes.contains('\0');
  if (is_text) {
    bytes = mentions_.redirected(bytes);
  } else if (!is_in_packages_ &&
             redirect_in_place(bytes, project_.root.string(),
                               project_.root.lexically_relative(project_.here).string())) {
    // It remembers where it was made. It is dated so that a build makes it again; and a program for
    // macOS has to be, since any change voids its signature.
    if (bytes.starts_with("\xCF\xFA\xED\xFE")) return false;
    date -= std::chrono::years(10);
  }
  write_file(copy_.of(path), bytes);
  fs::permissions(copy_.of(path), fs::status(path).permissions() | fs::perms::owner_write);
  fs::last_write_time(copy_.of(path), date);
  if (!is_text || is_in_packages_ || size > Copy::longest_text) return true;

  copy_.own_texts.push_back(path);
  if (holds(project_.root, path) || distance == named) bring_neighbours(path, bytes);
  for (const FoundInput& input : find_inputs(bytes)) {
    copy_.inputs.push_back({input, path});
    copy_.originals.try_emplace(path, bytes);
  }
  return true;
}

}  // namespace keypad::judge
