#include "judge/project.hpp"

namespace keypad::judge {

bool holds(const Path& folder, const Path& path) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

Project Project::find(const std::optional<Path>& named) {
  const Path here = os::real_path(".").value_or(fs::current_path());
  if (named) return {*named, holds(*named, here) ? here : *named};
  for (Path folder = here; folder.has_relative_path(); folder = folder.parent_path()) {
    if (os::is_present(folder / ".git")) return {folder, here};
  }
  return {here, here};
}

std::string Project::name_of(const Path& path) const {
  const Path relative = path.lexically_relative(here);
  return escaped(
      (relative.empty() || relative.generic_string().starts_with("../../../") ? path : relative)
          .string());
}

}  // namespace keypad::judge
