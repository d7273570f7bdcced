#include "judge/exam.hpp"

namespace keypad::judge {
namespace {

using namespace std::chrono_literals;
using Swap = Channel::Swap;

constexpr Seconds build_timeout = 180s;
constexpr Seconds least_timeout = 10s;
constexpr int times_the_usual = 20;

/// A solver that fails on this many inputs in a row is taken to fail whatever the codes.
constexpr std::size_t most_failures = 6;

/// Long inputs hide a fault that depends on which code comes first, so a solver this quick also
/// gets inputs of five codes, for this long.
constexpr Seconds quick_run = 0.25s;
constexpr Seconds time_for_short_inputs = 5s;

/// The first trial, and then those whose totals are the most unlike. A test that asserts a bound
/// prints only on one side of it.
std::vector<Trial> probes_from(const Brief& brief) {
  std::vector<Trial> rest(brief.trials.begin() + 1, brief.trials.begin() + 100);
  std::ranges::stable_sort(rest, {},
                           [&](const Trial& trial) { return total_of(trial, brief.parts[0]); });
  return {brief.trials[0],       rest.back(), rest[0],
          rest[rest.size() - 2], rest[1],     rest[rest.size() / 2]};
}

/// As many trials as a solver that counts in doubles still gets right.
std::size_t most_at_once(std::span<const Trial> trials, const Parts& parts) {
  const Robots deepest = std::ranges::max(parts);
  const std::size_t most = std::min(48UZ, trials.size());
  const Integer exact_in_doubles = Integer(1) << 53;
  std::size_t count = 0;
  Integer sum;
  while (count < most && (sum += total_of(trials[count], deepest)) < exact_in_doubles) ++count;
  return count > 0 ? count : most;  // it has to use wider numbers anyway
}

}  // namespace

Exam::Exam(Brief brief, std::function<void(Stage, const Judgement&)> on_stage)
    : brief_(std::move(brief)),
      on_stage_(std::move(on_stage)),
      runner_(brief_),
      known_{Verdict::untested, {brief_.parts}} {}

Seconds Exam::usual_time() const {
  std::vector<Seconds> times;
  for (const Run& run : record_.runs) {
    if (run.trial.size() == trial_size && (!run.timed_out() || run.process.was_cut_short) &&
        times.size() < 15)
      times.push_back(run.process.time);
  }
  if (times.empty()) return first_total_;
  std::ranges::sort(times);
  return times[(times.size() - 1) / 2];
}

void Exam::run_as_it_stands() {
  const std::vector<Trial> sets = runner_.own_sets();
  const Trial& piped = sets.empty() ? brief_.trials[0] : sets[0];
  std::vector<Trial> inputs = sets;
  if (sets.empty()) inputs = {piped, Puzzle::example().codes()};
  const auto note_totals = [&](const Run& run) {
    ends_ = mapped(brief_.parts,
                   [&](Robots part) { return !likely_totals(run, part, inputs).empty(); });
    return contains(ends_, true);
  };

  std::optional<Seconds> first_total;
  const auto patience = [&](const os::Result& so_far) -> std::optional<Seconds> {
    if (!first_total && note_totals(Run(piped, so_far, {}))) first_total = so_far.time;
    if (!first_total || brief_.timeout) return std::nullopt;
    return *first_total + std::max(brief_.time, least_timeout);
  };
  const Run& own = known_.own_run.emplace(
      runner_.run({}, piped, brief_.timeout.value_or(build_timeout), patience));
  record_.is_cut_short = note_totals(own) && own.timed_out();
  first_total_ = first_total.value_or(own.process.time);
  start_clock(brief_.time - (own.process.time - first_total_));
}

const Run& Exam::run(const Trial& trial, std::optional<Seconds> timeout) {
  // A build may wait for the first change of the codes.
  const Seconds generous =
      std::max(record_.runs.empty() && !record_.is_cut_short ? 3 * least_timeout : least_timeout,
               times_the_usual * usual_time());
  const Seconds limit = brief_.timeout
                            ? std::min(*brief_.timeout, timeout.value_or(*brief_.timeout))
                            : timeout.value_or(generous);

  // No run waits for a part that never ends: only for a pause after the other totals.
  const auto patience = [&](const os::Result& so_far) -> std::optional<Seconds> {
    const Run run(trial, so_far, brief_.parts);
    bool are_sure = true;
    for (std::size_t part = 0; part < ends_.size(); ++part) {
      if (!ends_[part]) continue;
      const std::vector<const Number*> totals = likely_totals(run, brief_.parts[part], {&trial, 1});
      if (totals.empty()) return std::nullopt;
      are_sure = are_sure && (totals[0]->place.label || run.printed(run.rights[part]));
    }
    return std::min(limit, so_far.time + (are_sure ? 0s : std::max<Seconds>(0.2s, first_total_)));
  };
  return record_.runs.emplace_back(
      runner_.run(known_.channel, trial, limit, record_.is_cut_short ? patience : os::Patience()));
}

bool Exam::follows(const Channel& channel, std::size_t most_probes) {
  known_.channel = channel;
  record_.runs.clear();
  const auto keep = [&](const Comparison& runs) {
    Places places = find_totals(runs, brief_.parts);
    if (found_in(places) <= found_in(record_.places)) return;
    record_.places = std::move(places);
    record_.usual_status = runs.first.timed_out() ? 0 : runs.first.process.status;
    record_.tests_its_answers =
        record_.usual_status != 0 &&
        (lower_case(runs.first.text()).contains("assert") || known_.own_run->ended_well());
  };
  const std::size_t wanted = record_.is_cut_short
                                 ? static_cast<std::size_t>(std::ranges::count(ends_, true))
                                 : brief_.parts.size();
  const std::vector<Trial> probes = probes_from(brief_);
  record_.places = Places(brief_.parts.size());
  for (const Trial& trial : std::span(probes).first(most_probes)) {
    const Run& latest = run(trial);
    keep({latest});
    if (found_in(record_.places) >= wanted) break;
    if (!record_.is_cut_short && std::ranges::count_if(record_.runs, &Run::timed_out) == 2) break;
    const auto ends_alike = [&](const Run& each) { return each.ended_like(latest); };
    const Run& first = *first_that(record_.runs, ends_alike);
    if (&first == &latest || (latest.timed_out() && !record_.is_cut_short)) continue;

    if (!std::ranges::equal(first.numbers, latest.numbers, {}, &Number::value, &Number::value))
      keep({first, &latest, &run(first.trial), &run(reordered(first.trial))});
    if (record_.has_a_total() ||
        (latest.ended_well() && std::ranges::all_of(record_.runs, ends_alike)))
      break;
  }
  return record_.has_a_total();
}

/// Tries one channel after another. If none is followed, it keeps the likeliest one's runs.
void Exam::connect() {
  std::vector<Channel> channels;
  for (const Swap swap : {Swap::own_codes, Swap::example}) {
    if (!runner_.files_for({swap}).empty() && !brief_.has_placeholder()) channels.push_back({swap});
  }
  if (channels.empty()) channels.emplace_back();
  for (const auto& [line_end, ends_last_line] :
       {std::pair{"\n", false}, {"\r\n", false}, {"\r\n", true}})
    channels.push_back({Swap::nothing, line_end, ends_last_line});

  Channel chosen;
  std::deque<Run> likeliest;
  for (const Channel& channel : channels) {
    // Other line ends can help only a solver that does not work as it stands.
    const bool is_another_form = !likeliest.empty() && channel.swap == Swap::nothing;
    const bool has_worked = known_.own_run->ended_well() && !known_.own_run->numbers.empty();
    if (is_another_form &&
        (likeliest[0].timed_out() || (has_worked && channels[0].swap != Swap::nothing)))
      break;
    if (follows(channel, likeliest.empty() ? most_failures : 2)) break;
    // It neither totals nor notices its own codes, but other codes for the example stop it.
    const bool reads_only_example = channel.swap == Swap::example && record_.always_fails() &&
                                    !contains(ends_, true) &&
                                    std::ranges::all_of(likeliest, &Run::ended_well);
    if (likeliest.empty() || reads_only_example)
      std::tie(chosen, likeliest) = std::pair(channel, record_.runs);
  }
  if (!record_.has_a_total()) {
    known_.channel = chosen;
    record_.runs = likeliest;
  }
}

/// If an assertion on its own answers stops it short of a total, swapping those helps.
void Exam::try_swapping_answers() {
  if (!record_.always_fails() || record_.has_every_total() || !known_.own_run->ended_well() ||
      !runner_.find_answers())
    return;
  const Record plain = record_;
  Channel with_answers = known_.channel;
  with_answers.swaps_answers = true;
  if (follows(with_answers, 2) && record_.usual_status == 0) return;
  record_ = plain;
  known_.channel.swaps_answers = false;
  known_.doubt = Judgement::Doubt::own_answers;
}

void Exam::go_through_the_codes() {
  const std::span<const Trial> trials = brief_.trials;
  const auto goes_on = [&](const Run& run) {
    return record_.outcome_of(run) <= Outcome::bad_status;
  };
  if (!std::ranges::all_of(record_.runs, goes_on)) return;

  std::size_t size = 4;  // in trials
  std::size_t most = trials.size();
  std::size_t suspect = 0;          // a long input that ended here failed
  Seconds for_each = usual_time();  // what one trial more adds to a run
  for (std::size_t next = 0; next < trials.size();) {
    on_stage_(Stage::testing, known_);
    const bool is_late = time_left() <= 0s;
    if (is_late && next >= suspect && record_.covers_every_move()) return;
    const auto affordable = static_cast<std::size_t>(
        std::clamp((time_left() - usual_time()) / std::max<Seconds>(for_each, 1us), 1.0, 1e3));
    size = std::min({size, most, most_at_once(trials.subspan(next), brief_.parts),
                     std::max(affordable, covering_trials - std::min(next, covering_trials))});
    const Seconds expected = usual_time() + for_each * static_cast<double>(size - 1);
    const Run& latest = run(one_input(trials.subspan(next, size)),
                            size > 1 ? std::optional(3 * expected + 1s) : std::nullopt);
    if (!goes_on(latest)) {
      if (size == 1) return;
      suspect = std::max(suspect, next + size);
      most = size /= 2;
      continue;
    }
    if (size > 1)
      for_each =
          std::max<Seconds>(0s, latest.process.time - usual_time()) / static_cast<double>(size - 1);
    next += size;
    if (next >= suspect) size *= 8;
  }

  const Seconds spare = std::max<Seconds>(0s, brief_.time - time_for_short_inputs);
  for (const Trial& trial : trials.subspan(1)) {
    if (most == 1 || usual_time() > quick_run || time_left() < spare ||
        record_.runs.size() >= trials.size() || !goes_on(run(trial)))
      return;
  }
}

/// The run as it stands is the user's real question, and may be all the evidence that there is.
void Exam::hear_own_run() {
  const Run& own = *known_.own_run;
  std::vector<Trial> sets = runner_.own_sets();
  const auto changes_its_run = [&](const Run& other) {
    const auto is_missed = [&](const Number& number) {
      return number.value() > 1000 && !other.printed(number.value());
    };
    return !other.ended_like(own) || std::ranges::any_of(own.numbers, is_missed);
  };
  const bool is_followed =
      known_.channel.swap != Swap::nothing && std::ranges::all_of(record_.runs, changes_its_run);
  if (is_followed && known_.channel.swap == Swap::example) sets = {Puzzle::example().codes()};
  known_.own_totals = own_totals(own, record_, sets, is_followed && sets.size() == 1);

  // A total belongs to the set that it follows.
  if (is_followed && sets.size() > 1 &&
      std::ranges::count(known_.own_totals, true, &OwnTotal::is_right) < std::ssize(brief_.parts) &&
      known_.verdict != Verdict::right && known_.verdict != Verdict::wrong && !own.timed_out()) {
    sets.resize(std::min(sets.size(), most_failures));
    std::erase_if(sets, [&](const Trial& set) {
      return !changes_its_run(runner_.run({Swap::own_codes, "\n", true, set}, brief_.trials[0],
                                          least_timeout + 2 * own.process.time));
    });
    known_.own_totals = own_totals(own, record_, sets, sets.size() == 1);
  }
  if (known_.verdict == Verdict::wrong) return;
  if (const OwnTotal* const wrong = first_that(known_.own_totals, &OwnTotal::is_wrong)) {
    known_.own_fault = wrong->fault;
  } else if (!record_.has_a_total() &&
             std::ranges::none_of(known_.own_totals, &OwnTotal::is_right)) {
    known_.own_fault = fault_in_figures(own, brief_.parts);
  }
}

void Exam::test() {
  on_stage_(Stage::starting, known_);
  run_as_it_stands();
  const Run& own = *known_.own_run;
  const bool has_codes = !runner_.copy().inputs.empty();
  if (own.timed_out() && !record_.is_cut_short) {
    known_.verdict = has_codes ? Verdict::slow : Verdict::untested;
    return;
  }

  on_stage_(Stage::connecting, known_);
  connect();
  try_swapping_answers();
  if (record_.has_a_total()) go_through_the_codes();
  known_.verdict = record_.verdict();
  known_.failure = record_.failure();
  hear_own_run();

  const bool works_on_own = has_codes && own.ended_well();
  if (known_.own_fault) {
    known_.verdict = Verdict::wrong;
  } else if (!record_.has_a_total() && record_.is_cut_short) {
    known_.verdict = Verdict::slow;
  } else if (!record_.has_a_total() && works_on_own && record_.always_fails() &&
             known_.doubt == Judgement::Doubt::none) {
    known_.verdict = record_.runs[0].timed_out() ? Verdict::slow : Verdict::crashed;
  }

  // Right on its own codes and on no others: it may be cut off from them, unless a mistake fits.
  const auto is_right_only_on_own = [&](const OwnTotal& total) {
    return total.is_right && !total.is_example && record_.places[total.part] &&
           record_.codes_passed(total.part).empty();
  };
  if (known_.own_fault || known_.verdict != Verdict::wrong ||
      std::ranges::none_of(known_.own_totals, is_right_only_on_own))
    return;
  known_.verdict = Verdict::untested;
  measure_faults();
  const auto has_a_mistake = [](const Measurement::Finding& finding) {
    return finding.diagnosis.ranked().size() > (finding.disagreeing.empty() ? 0U : 1U);
  };
  if (std::ranges::any_of(known_.measurement->findings, has_a_mistake) ||
      std::ranges::none_of(known_.own_totals, is_right_only_on_own)) {
    known_.verdict = Verdict::wrong;
  } else {
    known_.doubt = Judgement::Doubt::own_values;
  }
}

}  // namespace keypad::judge
