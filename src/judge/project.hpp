// The user's project, and the private copy of it in which the solver always runs.
//
// The copy of /home/me/aoc is SCRATCH/copy/home/me/aoc, so that no `..` leads back to a real file.
#pragma once

#include <map>

#include "judge/inputs.hpp"
#include "os/folders.hpp"
#include "os/process.hpp"
#include "os/streams.hpp"

namespace keypad::judge {

namespace fs = std::filesystem;
using Path = fs::path;

/// Whether `path` is `folder`, or lies in it.
bool holds(const Path& folder, const Path& path);

struct Project {
  Path root;
  Path here;  // where the command runs

  /// `named`, a real path; else the git work tree round the current folder; else that folder.
  static Project find(const std::optional<Path>& named);

  /// As the user would write it.
  std::string name_of(const Path& path) const;
};

struct Copy {
  static constexpr std::size_t most_files = 20'000;
  static constexpr std::uintmax_t most_bytes = std::uintmax_t{256} << 20;
  static constexpr std::size_t longest_text = 1UZ << 20;

  struct Input : FoundInput {
    Path file;
  };

  Path scratch;
  std::vector<std::string> command;  // these two lead into the copy
  std::vector<std::string> environment;
  std::vector<Path> own_texts;            // all but those in installed packages
  std::vector<Input> inputs;              // in those, the nearest first
  std::map<Path, std::string> originals;  // of the texts that may be edited
  std::vector<Path> left_out;
  std::vector<Path> too_large;  // of those that lie beside the project

  Path of(const Path& original) const { return scratch / "copy" / original.relative_path(); }
};

/// Copies what `command` and `also_named` name, and then the nearest files, up to the budget.
Copy copy_project(const Project& project, std::vector<std::string> command,
                  const std::optional<Path>& also_named, const Path& scratch,
                  const std::function<void()>& now_and_then);

/// Up to `most` bytes from the start of a file; none if it cannot be read.
std::string head_of(const Path& path, std::size_t most);

void write_file(const Path& path, std::string_view bytes);

/// After a failure: if the cause may be that the scratch folder is full, says that.
void refuse_if_full(const Path& scratch);

/// A temporary folder, which is removed with all that is in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const Path& folder() const { return folder_; }

  /// Puts a new file in place of whatever is at `path`, so that nothing is written through a link.
  /// Each is dated later than the last, even to a build tool that counts in whole seconds.
  void write(const Path& path, std::string_view bytes);

 private:
  Path folder_;
  fs::file_time_type last_date_ = fs::file_time_type::min();
};

/// One rule: every mention of the project's path means the copy's.
class Mentions {
 public:
  /// A path in `scratch` is left as it is, even if that lies in the project.
  explicit Mentions(const Path& scratch) : scratch_(scratch.string()) {}

  /// In each way that a text may spell it.
  void add(const Path& original, const Path& copy);

  /// Only whole components match: /a/aoc is in `-I/a/aoc/src`, but not in /a/aoc2 or /b/a/aoc.
  std::string redirected(std::string_view text) const;

 private:
  bool is_mention(std::string_view text, std::size_t at, std::size_t length) const;

  std::string scratch_;
  std::vector<std::pair<std::string, std::string>> spellings_;
};

/// A compiled file has no room for a longer path, so `root` becomes `relative`, padded with
/// slashes. Returns whether it was there.
bool redirect_in_place(std::string& bytes, const std::string& root, const std::string& relative);

}  // namespace keypad::judge
