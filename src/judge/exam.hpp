// Puts a solver to the test, and says only what its runs show.
//
// `python3 day21.py` is first run as it stands, in a copy of the project, and prints `Part 1:
// 184904`. The copy's input.txt holds five codes, so those are swapped for a trial's, and the
// number changes. A few more runs show that it follows the codes whatever their order: that is the
// place of its total. Longer and longer inputs then go through the 1,000 codes until one fails, and
// that one is halved until five codes fail too. The verdict is `wrong`. Last, `measure` asks for
// more runs until one account gives them all: the solver always moves sideways first.
#pragma once

#include "evidence/paste.hpp"
#include "judge/runner.hpp"

namespace keypad::judge {

/// A number that is, or is near, a part's total for some codes that the project holds.
struct OwnTotal {
  std::size_t part = 0;
  Trial codes;
  Integer number;
  bool is_right = false;
  bool is_example = false;
  std::optional<Diagnosis> fault = {};  // if the runs, or a mistake, tie it to the codes

  bool is_wrong() const { return fault.has_value(); }
};

/// The numbers that are labelled as a part's total, or near it for one of `inputs`; the last first.
std::vector<const Number*> likely_totals(const Run& run, Robots part, std::span<const Trial> inputs,
                                         double within = 0.4);

/// For `sets` and the example. `is_followed` says that swapping the one set changes what it prints.
std::vector<OwnTotal> own_totals(const Run& run, const Record& record, std::vector<Trial> sets,
                                 bool is_followed);

/// A known mistake that gives its figures or its keys for single codes.
std::optional<Diagnosis> fault_in_figures(const Run& run, const Parts& parts);

/// All that is known so far.
struct Judgement {
  /// Why a solver that works on its own codes is not accused for failing on all others.
  enum class Doubt { none, own_answers, own_values };

  Verdict verdict = Verdict::untested;
  Record record;
  Channel channel = {};
  std::optional<Run> own_run = {};
  std::vector<OwnTotal> own_totals = {};  // what the run as it stands shows
  std::optional<Diagnosis> own_fault = {};
  const Run* failure = nullptr;  // the one that the verdict rests on, unless that is its own
  Doubt doubt = Doubt::none;

  std::optional<Measurement> measurement = {};
  std::optional<Code> blamed = {};
  std::vector<Code> alike = {};  // other codes that repeat a digit as that one does, and fail too
};

class Exam {
 public:
  enum class Stage { starting, connecting, testing, measuring, blaming };

  /// `on_stage` is told what is under way, now and then.
  Exam(Brief brief, std::function<void(Stage, const Judgement&)> on_stage);

  /// Reaches the verdict.
  void test();

  /// Finds what more runs tell of a failure.
  void inquire();

  const Judgement& judgement() const { return known_; }
  const Brief& brief() const { return brief_; }
  const Runner& runner() const { return runner_; }

 private:
  using Clock = std::chrono::steady_clock;

  // exam.cpp
  void run_as_it_stands();
  const Run& run(const Trial& trial, std::optional<Seconds> timeout = {});
  void connect();
  void try_swapping_answers();
  bool follows(const Channel& channel, std::size_t most_probes);
  void go_through_the_codes();
  void hear_own_run();
  Seconds usual_time() const;
  Seconds time_left() const { return deadline_ - Clock::now(); }
  void start_clock(Seconds time) { deadline_ = Clock::now() + time; }

  // inquiry.cpp
  void measure_faults();
  void blame_a_code();

  Brief brief_;
  std::function<void(Stage, const Judgement&)> on_stage_;
  Runner runner_;
  Judgement known_;
  Record& record_ = known_.record;
  std::chrono::time_point<Clock, Seconds> deadline_;
  std::vector<bool> ends_;  // for each part: whether the run as it stands got as far as its total
  Seconds first_total_{};   // how long that run took to print one
};

}  // namespace keypad::judge
