#include "cli/judge/project.hpp"

#include <algorithm>
#include <bit>
#include <fstream>
#include <map>
#include <set>

#include "cli/input.hpp"
#include "core/text.hpp"
#include "keypad/error.hpp"
#include "os/path.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_text = std::size_t{1} << 20;

/// Without `..`, and without the final slash that it can leave.
fs::path tidy(const fs::path& path) {
  const fs::path normal = path.lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

class Copier {
 public:
  Copier(const Project& project, ProjectCopy& copy) : project_(project), copy_(copy) {
    int distance = 0;
    for (fs::path folder = project.here; folder != project.root; folder = folder.parent_path()) {
      queue_.emplace(distance++, folder);
    }
    queue_.emplace(distance, project.root);
  }

  void name(const fs::path& path) {
    queue_.emplace(named, path);
    if (project_.holds(path.parent_path())) queue_.emplace(0, path.parent_path());
  }

  /// What an argument should be in the copy. Only a path to something of the user's changes.
  std::string redirected(const std::string& argument, bool is_program) {
    std::error_code error;
    const fs::path given = os::path_of(argument);
    if (argument.empty() || (is_program && !given.has_parent_path())) return argument;
    fs::path path = tidy(project_.here / given);
    // The project may have another name: through a link, or in other capitals.
    for (fs::path above = path; !project_.holds(path) && above.has_relative_path();
         above = above.parent_path()) {
      if (fs::equivalent(above, project_.root, error))
        path = tidy(project_.root / path.lexically_relative(above));
    }
    if (!project_.holds(path)) {
      if (is_program) return path.string();
      const bool is_input =
          fs::is_regular_file(path, error) && !find_inputs(head_of(path, longest_text)).empty();
      if (given.is_absolute() && !is_input) return argument;
    }
    if (fs::exists(path, error)) name(path);
    const bool stays_inside = !given.is_absolute() && project_.holds(tidy(project_.here / given));
    return !stays_inside ? copy_.copy_of(path).string() : argument;
  }

  void run(const std::function<void()>& now_and_then) {
    fs::create_directories(copy_.copy_of(project_.here));
    while (!queue_.empty()) {
      const auto node = queue_.extract(queue_.begin());
      const fs::path& path = node.mapped();
      if (!done_.insert(path.native()).second || path == copy_.scratch) continue;
      if (done_.size() % 64 == 0) now_and_then();
      try {
        if (done_.size() <= ProjectCopy::most_files && take(path, node.key())) continue;
      } catch (const fs::filesystem_error&) {  // NOLINT(bugprone-empty-catch): it is left out
      }
      copy_.left_out.push_back(path);
    }
  }

 private:
  static constexpr int named = -1;

  /// False if it is over the budget.
  bool take(const fs::path& path, int distance) {
    const fs::path target = copy_.copy_of(path);
    if (distance <= 0) fs::create_directories(target.parent_path());
    // With the top folder for a project, as in a container: reading these could wait for ever.
    if (path == "/proc" || path == "/sys" || path == "/dev") return true;
    if (path.filename() == ".git") return make_empty_repository(target);

    fs::file_status status = fs::symlink_status(path);
    if (fs::is_symlink(status)) {
      std::error_code broken;
      const fs::path real = fs::canonical(path, broken);
      if (broken || (!is_present(target) && link(real, target, distance))) return true;
      status = fs::status(real);
    }
    if (fs::is_directory(status)) return take_folder(path, target, distance);
    return !fs::is_regular_file(status) || take_file(path, target, distance);
  }

  /// Enough for a solver that asks git for the top folder.
  static bool make_empty_repository(const fs::path& target) {
    fs::create_directories(target / "objects");
    fs::create_directories(target / "refs");
    return (std::ofstream(target / "HEAD", std::ios::binary) << "ref: refs/heads/main\n").good();
  }

  /// A link stays one if it leads within the project, or to a program that needs its own folder, as
  /// a Python environment's does. For any other, what it leads to is copied.
  bool link(const fs::path& real, const fs::path& target, int distance) {
    std::error_code refused;
    if (project_.holds(real)) {
      queue_.emplace(distance, real);
      fs::create_directories(copy_.copy_of(real).parent_path());
      fs::create_symlink(copy_.copy_of(real), target, refused);
      return !refused;
    }
    const fs::file_status status = fs::status(real);
    const bool is_program = fs::is_regular_file(status) &&
                            (status.permissions() & fs::perms::owner_exec) != fs::perms::none &&
                            head_of(real, 16).find('\0') != std::string::npos;
    if (is_program) fs::create_symlink(real, target, refused);
    return is_program && !refused;
  }

  /// Crowded folders and large files count as farther away, since that is what build products are.
  bool take_folder(const fs::path& path, const fs::path& target, int distance) {
    const fs::path real = fs::canonical(path);
    if (real != path && (project_.holds(real) || !linked_folders_.insert(real).second))
      return false;
    fs::create_directories(target);
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator entry(path); entry != fs::directory_iterator(); ++entry) {
      if (entries.size() == ProjectCopy::most_files) break;
      entries.push_back(*entry);
    }
    const int crowding = static_cast<int>(std::bit_width(entries.size() / 64));
    for (const fs::directory_entry& entry : entries) {
      std::error_code error;
      const std::uintmax_t size = entry.is_regular_file(error) ? entry.file_size(error) : 0;
      queue_.emplace(distance + 1 + crowding + 2 * static_cast<int>(std::bit_width(size >> 16)),
                     entry.path());
    }
    return entries.size() < ProjectCopy::most_files;
  }

  bool take_file(const fs::path& path, const fs::path& target, int distance) {
    if (is_present(target)) return true;  // it was reached through a link before
    const std::uintmax_t size = fs::file_size(path);
    if (size > (distance == named ? ProjectCopy::most_bytes : bytes_left_)) return false;
    bytes_left_ -= std::min(size, bytes_left_);
    fs::copy_file(path, target);
    std::error_code ignored;
    fs::last_write_time(target, fs::last_write_time(path), ignored);  // or all would be built anew
    if (size > longest_text) return true;
    std::string bytes = head_of(path, static_cast<std::size_t>(size));
    std::vector<FoundInput> inputs = find_inputs(bytes);
    if (!inputs.empty()) copy_.texts.push_back({path, std::move(bytes), std::move(inputs)});
    return true;
  }

  const Project& project_;
  ProjectCopy& copy_;
  std::multimap<int, fs::path> queue_;  // by distance
  std::set<fs::path::string_type> done_;
  std::set<fs::path> linked_folders_;
  std::uintmax_t bytes_left_ = ProjectCopy::most_bytes;
};

}  // namespace

Project Project::find(const std::optional<std::string_view>& named) {
  const fs::path here = fs::canonical(fs::current_path());
  if (named) {
    std::error_code error;
    Project project{fs::canonical(os::path_of(*named), error), here};
    if (!fs::is_directory(project.root, error))
      throw Error("--project: " + quote(*named) + " is not a folder");
    if (!project.holds(here)) project.here = project.root;
    return project;
  }
  for (fs::path folder = here; folder.has_relative_path(); folder = folder.parent_path()) {
    if (is_present(folder / ".git")) return {folder, here};
  }
  return {here, here};
}

bool Project::holds(const fs::path& path) const {
  return std::mismatch(root.begin(), root.end(), path.begin(), path.end()).first == root.end();
}

std::string Project::name_of(const fs::path& path) const {
  return escaped((holds(path) ? path.lexically_relative(here) : path).string());
}

fs::path ProjectCopy::copy_of(const fs::path& original) const {
  return scratch / "copy" / original.relative_path();
}

ProjectCopy copy_project(const Project& project, std::vector<std::string> command,
                         const std::optional<fs::path>& also_named, const fs::path& scratch,
                         const std::function<void()>& now_and_then) {
  ProjectCopy copy{scratch, std::move(command), {}, {}};
  Copier copier(project, copy);
  if (also_named && is_present(*also_named)) copier.name(*also_named);
  for (std::string& argument : copy.command) {
    // The path may be the value in `--output=PATH`.
    const bool is_program = &argument == copy.command.data();
    const std::size_t start =
        is_program || is_present(os::path_of(argument)) ? 0 : argument.find('=') + 1;
    argument = argument.substr(0, start) + copier.redirected(argument.substr(start), is_program);
  }
  copier.run(now_and_then);
  std::ranges::sort(copy.texts, {}, &ProjectCopy::Text::original);
  return copy;
}

std::string head_of(const fs::path& path, std::size_t most) {
  std::string bytes(most, '\0');
  std::ifstream file(path, std::ios::binary);
  bytes.resize(static_cast<std::size_t>(
      file.read(bytes.data(), static_cast<std::streamsize>(most)).gcount()));
  return bytes;
}

}  // namespace keypad::cli
