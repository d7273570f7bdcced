#include "cli/judge/exam.hpp"

#include <algorithm>

#include "cli/display/progress.hpp"
#include "core/text.hpp"

namespace keypad::cli {
namespace {

using Verdict = Result::Verdict;

enum class Outcome { passed, bad_status, wrong, broke, timed_out };

/// Judged on the parts that the solver gives.
Outcome outcome_of(const Attempt& attempt, const Examinee& examinee) {
  if (attempt.timed_out()) return Outcome::timed_out;
  if (attempt.run.end == Run::End::flooded) return Outcome::broke;
  bool is_wrong = false;
  bool is_missing = false;
  for (std::size_t part = 0; part < examinee.parts().size(); ++part) {
    if (!examinee.gives(part) || attempt.printed_right[part]) continue;
    (examinee.total_in(attempt, part) ? is_wrong : is_missing) = true;
  }
  if (!is_wrong && !is_missing)
    return attempt.run.ended_well() ? Outcome::passed : Outcome::bad_status;
  // After a crash, a total's slot may hold some number that was printed on the way.
  const auto ends_alike = [&](const Attempt& other) { return other.ended_like(attempt); };
  const bool ended_as_usual =
      attempt.run.ended_well() || std::ranges::all_of(examinee.attempts(), ends_alike);
  return is_wrong && ended_as_usual ? Outcome::wrong : Outcome::broke;
}

const Attempt* find_attempt(const Examinee& examinee, auto is_wanted) {
  for (const Attempt& attempt : examinee.attempts()) {
    if (is_wanted(outcome_of(attempt, examinee))) return &attempt;
  }
  return nullptr;
}

std::optional<Code> blame_a_code(const Trial& failing, const Trial& passing,
                                 const std::function<bool(const Trial&)>& fails) {
  for (const Code code : failing) {
    const auto fails_at = [&](std::size_t place) {
      Trial company = passing;
      company.at(place) = code;
      return fails(company);
    };
    if (std::ranges::count(passing, code) == 0 && fails_at(1) && fails_at(3)) return code;
  }
  return std::nullopt;
}

bool worked(Outcome outcome) { return outcome != Outcome::broke && outcome != Outcome::timed_out; }
bool is_pass(Outcome outcome) { return outcome == Outcome::passed; }

void show_progress(Examinee& examinee, std::size_t done, std::size_t all) {
  const double left = examinee.runner().usual_time().count() * static_cast<double>(all - done);
  progress::begin(
      formatted("right totals on {} of {} inputs, about {:.0f} s left", done, all, left));
}

/// Tries a few more inputs if need be, to see whether the codes have anything to do with a failure.
bool works_on_some(Examinee& examinee, std::span<const Trial> trials) {
  for (const Trial& trial : trials.first(8)) {
    if (find_attempt(examinee, worked) != nullptr ||
        std::ranges::count_if(examinee.attempts(), &Attempt::timed_out) >= 3)
      break;
    examinee.attempt_once(trial);
  }
  return find_attempt(examinee, worked) != nullptr;
}

/// A solver that fails on every trial may still work on the codes that it was written for.
void try_its_own_codes(Examinee& examinee, Result& result) {
  const Attempt& first = examinee.attempts().front();
  result.failure = &first;
  if (first.run.ended_well()) return;
  result.as_it_stands = examinee.attempt_as_it_stands();
  const auto ended_well = [](const Attempt& attempt) { return attempt.run.ended_well(); };
  if (result.as_it_stands && ended_well(*result.as_it_stands) &&
      std::ranges::none_of(examinee.attempts(), ended_well)) {
    result.verdict = first.timed_out() ? Verdict::slow : Verdict::crashed;
  }
}

}  // namespace

Result examine(Examinee& examinee, const std::vector<Trial>& trials) {
  Result result;
  progress::begin("finding how the solver takes its codes");
  result.is_connected = examinee.connect(trials);
  if (!result.is_connected) {
    try_its_own_codes(examinee, result);
    return result;
  }

  // Later runs may show where a total is, so the earlier ones are judged again each time.
  const auto first_with = [&](auto is_wanted) -> const Attempt* {
    const auto found = std::ranges::find_if(result.attempts, [&](const Attempt* each) {
      return is_wanted(outcome_of(*each, examinee));
    });
    return found == result.attempts.end() ? nullptr : *found;
  };
  for (const Trial& trial : trials) {
    show_progress(examinee, result.attempts.size(), trials.size());
    result.attempts.push_back(&examinee.attempt_once(trial));
    if (result.attempts.size() == 1 && !examinee.gives_every_part() &&
        worked(outcome_of(*result.attempts[0], examinee)))
      continue;
    result.failure = first_with(
        [](Outcome each) { return each != Outcome::passed && each != Outcome::bad_status; });
    if (result.failure != nullptr) break;
  }

  if (result.failure == nullptr) {
    result.failure = first_with([](Outcome each) { return each == Outcome::bad_status; });
    if (examinee.gives_every_part())
      result.verdict = result.failure == nullptr ? Verdict::right : Verdict::crashed;
  } else if (outcome_of(*result.failure, examinee) == Outcome::wrong) {
    result.verdict = Verdict::wrong;
  } else if (works_on_some(examinee, trials)) {
    result.verdict = result.failure->timed_out() ? Verdict::slow : Verdict::crashed;
  } else {
    try_its_own_codes(examinee, result);
  }
  return result;
}

Inquiry inquire(Examinee& examinee, const Result& result, const std::vector<Trial>& trials) {
  Inquiry inquiry;
  if (!result.is_connected || result.failure == nullptr || result.verdict == Verdict::untested)
    return inquiry;
  const auto deadline = std::chrono::steady_clock::now() + Inquiry::budget;
  const auto has_time = [&] { return std::chrono::steady_clock::now() < deadline; };

  const auto blame = [&] {
    const Attempt* const passing = find_attempt(examinee, is_pass);
    if (passing == nullptr) return false;
    progress::begin("looking for the code at fault");
    inquiry.code = blame_a_code(result.failure->trial, passing->trial, [&](const Trial& trial) {
      return outcome_of(examinee.attempt(trial), examinee) == outcome_of(*result.failure, examinee);
    });
    return true;
  };
  const bool has_looked = blame();
  if (result.verdict != Verdict::wrong) return inquiry;

  const auto reading_of = [&](const Attempt& attempt) {
    Reading reading{attempt.trial, {}};
    const bool counts = worked(outcome_of(attempt, examinee));
    for (std::size_t part = 0; part < examinee.parts().size(); ++part) {
      reading.totals.push_back(counts ? examinee.total_in(attempt, part) : std::nullopt);
    }
    return reading;
  };
  Interview interview{{},
                      {},
                      trials,
                      [&](const Trial& trial) { return reading_of(examinee.attempt(trial)); },
                      has_time};
  for (const Part& part : examinee.parts()) interview.parts.push_back(part.robots);
  for (const Attempt& attempt : examinee.attempts())
    interview.readings.push_back(reading_of(attempt));
  progress::begin(formatted("measuring the fault, for up to {:.0f} s", Inquiry::budget.count()));
  inquiry.measurement = measure(std::move(interview));

  const auto is_steady = [](const Measurement::Finding& finding) {
    return finding.disagreeing.empty();
  };
  if (!std::ranges::all_of(inquiry.measurement.findings, is_steady)) {
    inquiry.code.reset();
  } else if (!has_looked && has_time()) {
    blame();
  }
  const auto is_explained = [](const Measurement::Finding& finding) {
    return finding.diagnosis.is_explained();
  };
  if (!inquiry.code && !std::ranges::all_of(inquiry.measurement.findings, is_explained) &&
      has_time()) {
    inquiry.one_code =
        reading_of(examinee.attempt(Trial(trial_size, result.failure->trial.front())));
    const std::optional<Attempt> own = examinee.attempt_as_it_stands();
    inquiry.is_right_as_it_stands = own && own->has_right_totals();
  }
  return inquiry;
}

}  // namespace keypad::cli
