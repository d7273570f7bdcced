// A diagnosis with a way to ask for more: ask, diagnose, and try what is found on fresh codes.
#include "keypad/measure.hpp"

#include "core/limits.hpp"
#include "diagnosis/conclusion.hpp"

namespace keypad {
namespace {

using Finding = Measurement::Finding;

/// It thinks after so many trials. The first make every move, and the last fix a linear solver.
constexpr std::array<std::size_t, 5> pauses{18, 30, 50, 90, 140};
constexpr std::size_t fewest_fresh_trials = 3;
constexpr std::size_t trials_in_a_long_run = 24;

/// For a solver that totals one code alone, whatever else it gets wrong.
std::string on_a_lone_code(Observations all) {
  for (const bool is_last : {false, true}) {
    std::set<Code> met;
    const auto is_a_multiple = [&](const Observation& each) {
      const std::vector<Code> codes = each.puzzle.codes();
      if (codes.size() != trial_size || each.total == 0) return true;
      const Code code = is_last ? codes.back() : codes.front();
      met.insert(code);
      return code.value() != 0 && each.total % code.value() == 0;
    };
    if (std::ranges::all_of(all, is_a_multiple) && met.size() >= 2 * trial_size)
      return formatted(
          " Every total was a multiple of the {} code's value, as if that code alone were counted.",
          is_last ? "last" : "first");
  }
  return "";
}

Explanation inconsistency(Robots robots, bool same_order, Observations all) {
  const std::string habit = same_order
                                ? "gives different totals for the same input."
                                : "gives different totals for the same codes in another order.";
  Explanation seen(robots, {{0, {}, {}, habit + on_a_lone_code(all)}});
  seen.kind = same_order ? "not-repeatable" : "depends-on-order";
  return seen;
}

class Interviewer {
 public:
  explicit Interviewer(Interview interview) : interview_(std::move(interview)) {
    // The first trials with repeated digits make the moves that stay on a key, so they come early.
    std::vector<Trial>& trials = interview_.trials;
    const auto repeating = std::ranges::find_if_not(trials, is_puzzle_shaped,
                                                    [](const Trial& trial) { return trial[0]; });
    if (repeating - trials.begin() > std::ptrdiff_t{covering_trials} &&
        trials.end() - repeating >= 2)
      std::rotate(trials.begin() + covering_trials, repeating, repeating + 2);
  }

  Measurement run() {
    std::vector<Finding> findings;
    for (const std::size_t pause : pauses) {
      ask_for_each_code(pause);
      for (std::size_t part = 0; part < interview_.parts.size(); ++part) test_consistency(part);
      findings = findings_so_far();
      if (confirm(findings) || ran_out_of_time_) break;
    }
    return {std::move(findings), std::move(interview_.readings), ran_out_of_time_};
  }

 private:
  bool has_time() {
    ran_out_of_time_ = ran_out_of_time_ || !interview_.has_time();
    return !ran_out_of_time_;
  }

  Reading ask(const Trial& trial) {
    return interview_.readings.emplace_back(interview_.ask(trial));
  }

  bool is_unseen(Code code) const {
    return std::ranges::none_of(interview_.readings, [&](const Reading& run) {
      return contains(run.trial, code) && (run.trial.size() == trial_size || !run.presses.empty());
    });
  }

  /// A solver that gives each code's presses is asked for a long run, which tells as much as many.
  void ask_for_each_code(std::size_t trials) {
    const std::span deck = up_to(trials, interview_.trials);
    for (std::size_t i = 0; i < deck.size(); ++i) {
      if (!is_unseen(deck[i].front())) continue;
      if (!has_time()) return;
      if (takes_long_runs_ && !interview_.readings.empty() &&
          !interview_.readings.back().presses.empty()) {
        const std::span rest = std::span(interview_.trials).subspan(i);
        takes_long_runs_ = !ask(one_input(up_to(trials_in_a_long_run, rest))).presses.empty();
        if (takes_long_runs_) continue;
        interview_.readings.pop_back();  // a failure on a long input shows nothing
      }
      ask(deck[i]);
    }
  }

  bool is_wrong(const Reading& reading, std::size_t part) const {
    const std::optional<Integer>& number = reading.totals[part];
    return number && *number != total_of(reading.trial, interview_.parts[part]);
  }

  std::vector<Observation> observations(std::size_t part) const {
    std::vector<Observation> all;
    const Robots robots = interview_.parts[part];
    for (const auto& [trial, totals, presses] : interview_.readings) {
      const auto each = presses.find(part);
      if (each == presses.end() && totals[part])
        all.push_back({Puzzle::of(trial), *totals[part], robots});
      for (std::size_t i = 0; each != presses.end() && i < trial.size(); ++i)
        all.push_back({Puzzle::of(trial[i]), each->second.at(i) * trial[i].value(), robots});
    }
    return all;
  }

  /// Two runs on the same codes with different totals, in the same order if possible; or none.
  std::vector<Reading> disagreement(std::size_t part) const {
    std::vector<Reading> reordered;
    for (const Reading& a : interview_.readings) {
      for (const Reading& b : interview_.readings) {
        if (!a.totals[part] || !b.totals[part] || a.totals[part] == b.totals[part]) continue;
        if (a.trial == b.trial) return {a, b};
        if (reordered.empty() && std::ranges::is_permutation(a.trial, b.trial)) reordered = {a, b};
      }
    }
    return reordered;
  }

  /// Gives a wrong input again, and in another order. Chance can pass for an effect of order, so
  /// two runs that seem to show one are repeated before they are believed.
  void test_consistency(std::size_t part) {
    const Reading* const wrong = first_that(interview_.readings, [&](const Reading& run) {
      return is_wrong(run, part) && !contains(retried_, run.trial);
    });
    if (wrong == nullptr) return;
    const Trial trial = retried_.emplace_back(wrong->trial);
    for (std::size_t again = 0; again < 8 && has_time(); ++again) {
      const std::vector<Reading> runs = disagreement(part);
      if (runs.empty() ? again == 2 : runs[0].trial == runs[1].trial) return;
      ask(again % 2 == 0 ? reordered(trial) : trial);
    }
  }

  std::vector<Finding> findings_so_far() const {
    Evidence evidence{{}, interview_.faults, interview_.leads};
    std::vector<Finding> findings;
    for (std::size_t part = 0; part < interview_.parts.size(); ++part) {
      const Robots robots = interview_.parts[part];
      const auto* wrong =
          first_that(interview_.readings, [&](const Reading& run) { return is_wrong(run, part); });
      if (wrong == nullptr) continue;
      Diagnosis& diagnosis = findings.emplace_back(Finding{part, {}, disagreement(part)}).diagnosis;
      diagnosis.robots = robots;
      diagnosis.direction =
          direction_of(wrong->totals[part].value_or(0), total_of(wrong->trial, robots));
      if (robots.count <= limits::diagnosed_robots)
        evidence.observations.append_range(observations(part));
    }
    if (evidence.observations.empty()) return findings;
    const Robots first = evidence.observations[0].robots.value_or(part_1);
    for (const Diagnosis& diagnosis : diagnose_each_count(std::move(evidence), first)) {
      for (Finding& finding : findings) {
        if (finding.diagnosis.robots == diagnosis.robots) finding.diagnosis = diagnosis;
      }
    }
    return findings;
  }

  /// Inputs that would expose a false account: its test, and new codes that make each blamed move.
  std::vector<Trial> fresh_trials(const std::vector<Finding>& findings) const {
    Trial pool = one_input(interview_.trials);
    std::ranges::stable_partition(pool, [&](Code code) { return is_unseen(code); });
    Trial codes;
    const auto choose = [&](const std::function<bool(Code)>& is_wanted) {
      const auto code = std::ranges::find_if(pool, is_wanted);
      if (code == pool.end()) return;
      codes.push_back(*code);
      pool.erase(code);
    };
    for (const Finding& finding : findings) {
      for (const Explanation* account : finding.diagnosis.ranked()) {
        choose([&](Code code) { return code.keys() == account->test.code; });
        const auto exercise = [&](Move move) {
          choose([&](Code code) { return is_unseen(code) && makes(code, move); });
        };
        for (const Miscount& each : account->miscounts) exercise(each.move);
        for (const Replacement& route : account->routes) {
          if (route.is_on_the_door() && !route.follows) exercise(route.move);
        }
      }
    }
    const std::size_t trials =
        std::max(fewest_fresh_trials, (codes.size() + trial_size - 1) / trial_size);
    for (std::size_t i = codes.size(); i < trials * trial_size; ++i) choose(is_puzzle_shaped);
    return in_fives(codes);
  }

  /// Keeps the accounts that fresh runs bear out. Returns whether every wrong part has one.
  bool confirm(std::vector<Finding>& findings) {
    if (std::ranges::any_of(findings, &Diagnosis::is_explained, &Finding::diagnosis)) {
      // The first is run even when the time is up.
      const std::vector<Trial> trials = fresh_trials(findings);
      for (const Trial& trial : trials) {
        if (&trial == trials.data() || has_time()) ask(trial);
      }
    }
    bool is_settled = true;
    for (Finding& finding : findings) {
      Diagnosis& diagnosis = finding.diagnosis;
      const std::vector<Observation> all = observations(finding.part);
      const auto is_refuted = [&](const Explanation& account) {
        return account.kind != seen_kind && (account.may_be_chance || !account.gives(all));
      };
      std::erase_if(diagnosis.explanations, is_refuted);
      std::erase_if(diagnosis.others, is_refuted);
      if (!diagnosis.is_explained() && &finding == findings.data() && !interview_.faults.empty())
        diagnosis.explanations.push_back(as_seen(interview_.faults, diagnosis.robots));
      diagnosis.candidates.clear();
      diagnosis.codes.clear();
      if (const std::vector<Reading>& runs = finding.disagreeing; !runs.empty()) {
        diagnosis.others.insert(
            diagnosis.others.begin(),
            inconsistency(diagnosis.robots, runs[0].trial == runs[1].trial, all));
      }
      is_settled = is_settled &&
                   (diagnosis.is_explained() || diagnosis.robots.count > limits::diagnosed_robots);
    }
    return is_settled;
  }

  Interview interview_;
  std::vector<Trial> retried_;
  bool takes_long_runs_ = true;
  bool ran_out_of_time_ = false;
};

}  // namespace

Measurement measure(Interview interview) {
  for (const Reading& reading : interview.readings) {
    if (reading.totals.size() != interview.parts.size())
      throw Error("a reading needs a total, or none, for each part");
  }
  return Interviewer(std::move(interview)).run();
}

}  // namespace keypad
