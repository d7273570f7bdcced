// Copies a project, the nearest files first. Only what is installed is ever linked to in its place.
#pragma once

#include "judge/project.hpp"

namespace keypad::judge {

class Copier {
 public:
  Copier(const Project& project, Copy& copy, const std::function<void()>& now_and_then);

  /// From now on, a mention of this path outside the project means its copy too.
  void redirect(const Path& path);

  /// The project may have another name, through a link or in other capitals, that `path` uses.
  void learn_other_name(const Path& path);

  /// What a word of the command names, if anything, goes first.
  void name(const Path& word);

  void run();
  const Mentions& mentions() const { return mentions_; }

 private:
  static constexpr int named = -1;

  bool is_for_tools(const Path& path) const;
  void bring(Path path);
  void bring_neighbours(const Path& file, std::string_view text);
  void drain();
  bool link(const Path& path, const Path& real);
  bool stays_a_link(const Path& path, const Path& real);

  // Each is false if the path is left out.
  bool take(const Path& path, int distance);
  bool take_folder(const Path& path, int distance);
  bool take_file(const Path& path, int distance);

  const Project& project_;
  Copy& copy_;
  const std::function<void()>& now_and_then_;
  Mentions mentions_;
  std::multimap<int, Path> queue_;  // by distance
  std::vector<Path> packages_;      // which come last, and whole or as links
  bool is_in_packages_ = false;
  std::vector<Path> redirected_;
  std::set<std::string, std::less<>> neighbours_;  // the names beside the project
  std::set<Path> done_;
  std::set<Path> brought_;
  std::set<Path> linked_folders_;
  std::uintmax_t bytes_left_ = Copy::most_bytes;
};

}  // namespace keypad::judge
