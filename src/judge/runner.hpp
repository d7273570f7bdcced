// Runs the user's command in the copy, by one of the ways in which codes can reach a solver.
#pragma once

#include "judge/project.hpp"
#include "judge/record.hpp"

namespace keypad::judge {

using os::Seconds;

/// What the user asked for.
struct Brief {
  std::vector<std::string> command;
  Project project;
  Parts parts;
  std::vector<Trial> trials;
  Seconds time;                         // for testing, and the same again for measuring
  std::optional<Seconds> timeout = {};  // for each run
  std::optional<Path> input_path = {};  // absolute, and within the project

  bool has_placeholder() const;
};

/// A way for codes to reach the solver, beside standard input or the file for `{}`.
struct Channel {
  enum class Swap { nothing, own_codes, example };
  Swap swap = Swap::nothing;

  // For files that are written afresh.
  std::string_view line_end = "\n";
  bool ends_last_line = true;

  Trial only = {};             // the one set of codes to swap, if not all
  bool swaps_answers = false;  // in assertions on the totals for the project's own codes
};

class Runner {
 public:
  /// Makes the copy. Refuses a program that cannot be started as it is.
  explicit Runner(const Brief& brief);

  const Copy& copy() const { return copy_; }

  /// The sets of codes that the project holds, but for the example, the nearest first.
  std::vector<Trial> own_sets() const;

  /// The files of the project in which a channel swaps codes.
  std::vector<Path> files_for(const Channel& channel) const;

  /// Looks for assertions on the totals for the project's own codes. Returns whether there are any.
  bool find_answers();

  Run run(const Channel& channel, const Trial& trial, Seconds timeout,
          const os::Patience& patience = {});

  void throw_if_interrupted() { supervisor_.throw_if_interrupted(); }

 private:
  std::vector<Copy::Input> inputs_for(const Channel& channel) const;
  void lay_out(const Channel& channel, const Trial& trial);

  const Brief& brief_;
  os::Supervisor supervisor_;  // outlives the scratch folder, so no signal cuts its removal short
  Scratch scratch_;
  Copy copy_;
  std::vector<std::tuple<Path, Edit, Robots>> answers_;
  std::vector<Path> changed_;
};

}  // namespace keypad::judge
