// A solver under test: how codes get into it, where its totals come out, and what it has done.
#pragma once

#include <deque>
#include <span>

#include "cli/judge/attempt.hpp"
#include "cli/judge/runner.hpp"
#include "cli/judge/totals.hpp"

namespace keypad::cli {

class Examinee {
 public:
  Examinee(Brief brief, std::vector<Part> parts);

  /// Tries one channel after another, until the solver's totals follow the codes. If they never do,
  /// the attempts are those of the likeliest channel.
  bool connect(std::span<const Trial> trials);

  /// A new run. The attempt lives as long as the examinee.
  const Attempt& attempt(const Trial& trial);

  /// An earlier run on that input, or else a new one.
  const Attempt& attempt_once(const Trial& trial);

  /// A run in the copy with nothing swapped, if the project has codes of its own.
  std::optional<Attempt> attempt_as_it_stands();

  /// Whether a total for that part has ever been found.
  bool gives(std::size_t part) const { return slots_[part].has_value(); }
  bool gives_every_part() const { return parts_found(slots_) == slots_.size(); }
  std::optional<Integer> total_in(const Attempt& attempt, std::size_t part) const;

  const std::vector<Part>& parts() const { return parts_; }
  const std::deque<Attempt>& attempts() const { return attempts_; }
  const Channel& channel() const { return channel_; }
  Runner& runner() { return runner_; }

 private:
  std::vector<Channel> channels_to_try();
  bool follows(const Channel& channel, std::span<const Trial> trials);
  void compare(const Attempt& first, const Attempt& other);
  bool reads_standard_input(std::span<const Trial> trials);
  bool gives_any() const;

  Runner runner_;
  std::vector<Part> parts_;
  Channel channel_;
  TotalSlots slots_;
  std::deque<Attempt> attempts_;
  bool has_compared_good_runs_ = false;
};

}  // namespace keypad::cli
