#include "keypad/measure.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "diagnosis/consistency.hpp"
#include "diagnosis/faulty_moves.hpp"
#include "diagnosis/fresh_trials.hpp"
#include "diagnosis/lineup.hpp"
#include "diagnosis/search.hpp"
#include "diagnosis/tests.hpp"
#include "keypad/solve.hpp"

namespace keypad {
namespace {

using Finding = Measurement::Finding;

/// It thinks after this many runs. The first make every move, and the last fix a linear solver.
constexpr std::array<std::size_t, 5> pauses{18, 30, 50, 90, 140};
constexpr int covering_trials = 11;  // the puzzle-shaped ones that make all their moves

class Interviewer {
 public:
  explicit Interviewer(Interview interview) : interview_(std::move(interview)) {
    // The first trials with repeated digits make the moves that stay on a key, so they come early.
    std::vector<Trial>& trials = interview_.trials;
    const auto repeating = std::ranges::find_if_not(trials, is_puzzle_shaped,
                                                    [](const Trial& trial) { return trial[0]; });
    if (repeating - trials.begin() > covering_trials && trials.end() - repeating >= 2) {
      std::rotate(trials.begin() + covering_trials, repeating, repeating + 2);
    }
  }

  Measurement run() {
    std::vector<Finding> findings;
    for (const std::size_t pause : pauses) {
      check_consistency(findings);
      ask_until(pause);
      check_consistency(findings);
      if (explain_and_confirm(findings) || ran_out_of_time_) break;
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

  void ask_until(std::size_t runs) {
    for (std::size_t i = 0; i < interview_.trials.size(); ++i) {
      const Trial& trial = interview_.trials[i];
      if (std::ranges::count(interview_.readings, trial, &Reading::trial) > 0) continue;
      if ((interview_.readings.size() >= runs && i >= covering_trials + 2) || !has_time()) return;
      ask(trial);
    }
  }

  bool is_wrong(const Reading& reading, std::size_t part) const {
    const std::optional<Integer>& number = reading.totals[part];
    return number && *number != total(Puzzle::of(reading.trial).tally, interview_.parts[part]);
  }

  std::vector<Observation> observations(std::size_t part) const {
    std::vector<Observation> all;
    for (const auto& [trial, totals] : interview_.readings) {
      if (totals[part]) all.push_back({Puzzle::of(trial), *totals[part]});
    }
    return all;
  }

  /// Gives the latest wrong input again, and then in other orders.
  void check_consistency(std::vector<Finding>& findings) {
    for (std::size_t part = 0; part < interview_.parts.size(); ++part) {
      const auto wrong =
          std::find_if(interview_.readings.rbegin(), interview_.readings.rend(),
                       [&](const Reading& reading) { return is_wrong(reading, part); });
      if (wrong == interview_.readings.rend()) continue;
      const Reading first = *wrong;
      auto finding = std::ranges::lower_bound(findings, part, {}, &Finding::part);
      if (finding == findings.end() || finding->part != part) {
        finding = findings.insert(finding, {part, {}, {}});
        finding->diagnosis.robots = interview_.parts[part];
        finding->diagnosis.direction = direction_of(
            *first.totals[part], total(Puzzle::of(first.trial).tally, interview_.parts[part]));
      }
      Trial reordered = first.trial;
      std::ranges::reverse(reordered);
      std::rotate(reordered.begin(), reordered.begin() + 1, reordered.end());
      if (finding->disagreeing.empty() && !is_reordered(first.trial) && has_time()) {
        ask(reordered);
        ask(first.trial);
      }
      note_disagreement(*finding);
    }
  }

  bool is_reordered(const Trial& trial) const {
    return std::ranges::any_of(interview_.readings, [&](const Reading& other) {
      return other.trial != trial && std::ranges::is_permutation(other.trial, trial);
    });
  }

  /// Chance can pass for an effect of order, so two such runs are repeated before they are
  /// believed.
  void note_disagreement(Finding& finding) {
    const bool is_new = finding.disagreeing.empty();
    for (std::size_t again = 0;; ++again) {
      finding.disagreeing = disagreement(interview_.readings, finding.part);
      const std::vector<Reading>& runs = finding.disagreeing;
      if (!is_new || runs.empty() || runs[0].trial == runs[1].trial || again == 6 || !has_time())
        return;
      ask(runs[again % 2].trial);
    }
  }

  /// The likeliest explanation, and those so nearly as likely that they have to be ruled out.
  std::vector<Explanation> explain(const Finding& finding,
                                   const std::vector<Explanation>& deeper) const {
    const Robots meant = finding.diagnosis.robots;
    if (meant.count > limits::diagnosed_robots) return {};
    const std::vector<Observation> seen = observations(finding.part);

    // Parts mostly share their routes, and a deeper one tells more of them apart.
    for (Robots robots;
         !deeper.empty() && !deeper[0].routes.empty() && robots.count <= meant.count + 2;
         ++robots.count) {
      Explanation shared;
      shared.robots = robots;
      shared.routes = deeper[0].routes;
      if (gives_all(shared, seen)) return {shared};
    }

    std::vector<Explanation> found = find_explanations(seen, meant);
    if (finding.disagreeing.empty()) {
      std::ranges::move(find_faulty_moves(seen, meant), std::back_inserter(found));
    }
    std::ranges::stable_sort(found, {}, &Explanation::rarity);
    if (!found.empty()) tidy(found[0], seen);
    return found;
  }

  /// Whether every wrong part has its answer.
  bool explain_and_confirm(std::vector<Finding>& findings) {
    std::vector<std::vector<Explanation>> accounts(findings.size() + 1);
    std::vector<Code> codes;
    for (std::size_t i = findings.size(); i-- > 0;) {
      accounts[i] = explain(findings[i], accounts[i + 1]);
      if (accounts[i].empty()) continue;
      Explanation& best = accounts[i][0];
      best.passes_example = passes_example(best, findings[i].diagnosis.robots);
      best.test = first_test(best, findings[i].diagnosis.robots,
                             [](Code code, const Integer&) { return is_puzzle_shaped(code); });
      if (best.test.code.empty() || !best.kind.empty()) continue;
      const Code tested = Code::of_puzzle(Code::parse(best.test.code).word_value());
      if (std::ranges::count(codes, tested) == 0) codes.push_back(tested);
    }
    const std::size_t earlier = interview_.readings.size();
    // The tests come in the first input, which is run even when the time is up.
    const std::size_t needed =
        std::max<std::size_t>(1, (codes.size() + trial_size - 1) / trial_size);
    for (const Trial& trial :
         fresh_trials(std::move(codes), accounts, interview_.trials, interview_.readings)) {
      if (interview_.readings.size() < earlier + needed || has_time()) ask(trial);
    }

    bool is_settled = true;
    for (std::size_t i = 0; i < findings.size(); ++i) {
      is_settled = conclude(findings[i], accounts[i], earlier) && is_settled;
    }
    return is_settled;
  }

  /// Keeps the best account only if the runs from `first_fresh` on bore it out.
  bool conclude(Finding& finding, std::vector<Explanation>& accounts,
                std::size_t first_fresh) const {
    Diagnosis& diagnosis = finding.diagnosis;
    diagnosis.explanations.clear();
    diagnosis.others.clear();
    if (!finding.disagreeing.empty()) {
      const bool same_order = finding.disagreeing[0].trial == finding.disagreeing[1].trial;
      diagnosis.others.push_back(inconsistency(diagnosis.robots, same_order));
    }
    const auto fresh = std::span(interview_.readings).subspan(first_fresh);
    const auto has_total = [&](const Reading& reading) {
      return reading.totals[finding.part].has_value();
    };
    if (!accounts.empty() && std::ranges::any_of(fresh, has_total) &&
        gives_all(accounts[0], observations(finding.part))) {
      Explanation& best = accounts[0];
      const auto ran_test = [&](const Reading& reading) {
        return has_total(reading) &&
               std::ranges::count(reading.trial, best.test.code, &Code::keys) > 0;
      };
      // A test in totals is for a code alone, which no run has been.
      if (!best.kind.empty() || std::ranges::none_of(fresh, ran_test)) best.test = {};
      const bool only_a_kind = !best.kind.empty() && best.routes.empty() && best.miscounts.empty();
      (only_a_kind ? diagnosis.others : diagnosis.explanations).push_back(std::move(best));
    }
    return diagnosis.is_explained() || diagnosis.robots.count > limits::diagnosed_robots;
  }

  Interview interview_;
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
