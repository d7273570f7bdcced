// Runs the user's command on a trial, by one of the ways in which codes can reach a solver.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/judge/project.hpp"
#include "cli/judge/scratch.hpp"
#include "os/process.hpp"

namespace keypad::cli {

using os::Run;
using os::Seconds;

/// What the user asked for.
struct Brief {
  std::vector<std::string> command;
  Project project;
  std::optional<std::filesystem::path> input_path;  // absolute, and within the project
  std::optional<Seconds> timeout;

  bool has_placeholder() const;
};

/// A way for codes to reach the solver. Standard input holds them too, unless `{}` is used.
struct Channel {
  enum class Place { in_place, copy, own_codes, example, input_path };
  Place place = Place::in_place;

  // For files that are written afresh.
  std::string_view line_end = "\n";
  bool ends_last_line = true;
};

class Runner {
 public:
  /// The first run may have to build the project.
  static constexpr Seconds first_timeout{180};
  static constexpr Seconds least_timeout{10};
  static constexpr int times_the_usual = 20;

  /// Refuses a program that cannot be started as it is.
  explicit Runner(Brief brief);

  const Brief& brief() const { return brief_; }

  /// Made when it is first needed.
  const ProjectCopy& copy();
  const std::optional<ProjectCopy>& copy_if_made() const { return copy_; }

  /// The files of the project in which a channel swaps codes.
  std::vector<std::filesystem::path> files_for(Channel::Place place);

  /// Only `piped` goes to standard input, to see which of the two the solver reads.
  Run run(const Channel& channel, const Trial& trial, const Trial& piped);

  Seconds usual_time() const;
  void throw_if_interrupted() { supervisor_.throw_if_interrupted(); }

 private:
  bool is_swapped(const ProjectCopy::Text& text, const FoundInput& input,
                  Channel::Place place) const;
  void lay_out(const Channel& channel, const Trial& trial);
  Seconds timeout_for(bool is_in_place) const;

  Brief brief_;
  os::Supervisor
      supervisor_;  // outlives the scratch folder, so that no signal cuts its removal short
  Scratch scratch_;
  std::optional<ProjectCopy> copy_;
  std::vector<bool> is_changed_;  // for each text in the copy
  std::vector<Seconds> times_;    // of the runs that finished, sorted
  bool has_timed_out_ = false;
  std::array<bool, 2> has_run_{};  // in the copy, and in place
};

}  // namespace keypad::cli
