#include "os/folders.hpp"

#include "os/libuv.hpp"

namespace keypad::os {
namespace {

namespace fs = std::filesystem;

struct Request : uv_fs_t {
  Request() : uv_fs_t{} {}
  ~Request() { uv_fs_req_cleanup(this); }
};

}  // namespace

fs::path make_private_folder(const fs::path& pattern) {
  Request request;
  checked(uv_fs_mkdtemp(nullptr, &request, pattern.string().c_str(), nullptr));
  return path_of(request.path);
}

bool is_link(const fs::path& path) {
  Request request;
  return uv_fs_readlink(nullptr, &request, path.string().c_str(), nullptr) == 0;
}

bool make_link(const fs::path& link, const fs::path& target, bool is_folder) {
  Request request;
  return uv_fs_symlink(nullptr, &request, target.string().c_str(), link.string().c_str(),
                       is_folder ? UV_FS_SYMLINK_JUNCTION : 0, nullptr) == 0 &&
         is_link(link);
}

std::optional<fs::path> real_path(const fs::path& path) {
  Request request;
  if (uv_fs_realpath(nullptr, &request, path.string().c_str(), nullptr) != 0) return std::nullopt;
  return path_of(static_cast<const char*>(request.ptr));
}

fs::path tidy(const fs::path& path) {
  fs::path normal = path.lexically_normal();
  if (!normal.has_filename()) normal = normal.parent_path();
  const bool was_unc = path.string().starts_with("\\\\") && !normal.string().starts_with("\\\\");
  return was_unc ? path_of('\\' + normal.string()) : normal;
}

}  // namespace keypad::os
