// A temporary folder, which is removed with all that is in it.
#pragma once

#include <filesystem>
#include <string_view>

namespace keypad::judge {

void write_file(const std::filesystem::path& path, std::string_view bytes);

/// After a failure: if the cause may be that the scratch folder is full, says that.
void refuse_if_full(const std::filesystem::path& scratch);

class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& folder() const { return folder_; }

  /// Puts a new file in place of whatever is at `path`, so that nothing is written through a link.
  /// Each is dated later than the last, even to a build tool that counts in whole seconds.
  void write(const std::filesystem::path& path, std::string_view bytes);

 private:
  std::filesystem::path folder_;
  std::filesystem::file_time_type last_date_ = std::filesystem::file_time_type::min();
};

}  // namespace keypad::judge
