#include "cli/judge/examinee.hpp"

#include <algorithm>

namespace keypad::cli {
namespace {

using Place = Channel::Place;

/// A solver that fails on this many inputs in a row is taken to fail whatever the codes.
constexpr std::size_t most_failures = 6;

bool print_the_same_numbers(const Attempt& a, const Attempt& b) {
  return std::ranges::equal(a.numbers, b.numbers, [](const auto& one, const auto& other) {
    return one.second.value == other.second.value;
  });
}

}  // namespace

Examinee::Examinee(Brief brief, std::vector<Part> parts)
    : runner_(std::move(brief)), parts_(std::move(parts)), slots_(parts_.size()) {}

std::vector<Channel> Examinee::channels_to_try() {
  std::vector<Channel> channels;
  const auto add_each_form = [&](Place place) {
    channels.insert(channels.end(),
                    {{place}, {place, "\n", false}, {place, "\r\n", false}, {place, "\r\n"}});
  };
  if (runner_.brief().input_path) {
    add_each_form(Place::input_path);
    if (!runner_.files_for(Place::input_path).empty()) channels.resize(1);
  } else if (runner_.brief().has_placeholder()) {
    add_each_form(Place::in_place);
  } else {
    // Even standard input is first tried in the copy, where a solver that ignores it does no harm.
    for (const Place place : {Place::own_codes, Place::example}) {
      if (!runner_.files_for(place).empty()) channels.push_back({place});
    }
    const std::ptrdiff_t swaps = std::ssize(channels);
    add_each_form(Place::copy);
    if (swaps > 0) channels.erase(channels.begin() + swaps);
  }
  return channels;
}

bool Examinee::connect(std::span<const Trial> trials) {
  const std::vector<Channel> channels = channels_to_try();
  std::deque<Attempt> likeliest;
  bool is_connected = false;
  bool has_hung = false;
  for (const Channel& channel : channels) {
    // Other line ends cannot help a solver that does not finish.
    if (has_hung && channel.place != Place::example) break;
    is_connected = follows(channel, trials.first(&channel == channels.data() ? most_failures : 2));
    if (is_connected) break;
    has_hung = has_hung || std::ranges::any_of(attempts_, &Attempt::timed_out);
    if (likeliest.empty()) likeliest = attempts_;
  }

  const Place place = channel_.place;
  if (is_connected && place != Place::input_path && place != Place::in_place &&
      reads_standard_input(trials)) {
    channel_.place = Place::in_place;
    attempts_.clear();
  }
  if (is_connected) return true;

  // With no codes to read from the project, it may be reading standard input and need more than the
  // copy.
  const auto ended_well = [](const Attempt& attempt) { return attempt.run.ended_well(); };
  if (channels.front().place == Place::copy && !has_hung &&
      std::ranges::none_of(likeliest, ended_well) && follows({Place::in_place}, trials.first(2))) {
    return true;
  }
  channel_ = channels.front();
  attempts_ = std::move(likeliest);
  return false;
}

bool Examinee::follows(const Channel& channel, std::span<const Trial> trials) {
  channel_ = channel;
  attempts_.clear();
  has_compared_good_runs_ = false;
  const Attempt* previous = nullptr;
  for (const Trial& trial : trials) {
    const Attempt& latest = attempt(trial);
    if (!gives_any() && previous != nullptr && !has_compared_good_runs_ &&
        latest.ended_like(*previous) && !latest.timed_out()) {
      compare(latest, *previous);
    }
    if (gives_any()) return true;
    const bool has_had_its_chance = std::ranges::count_if(attempts_, &Attempt::timed_out) >= 3 ||
                                    (has_compared_good_runs_ && !latest.numbers.empty());
    if (has_had_its_chance) break;
    previous = &latest;
  }
  return false;
}

void Examinee::compare(const Attempt& first, const Attempt& other) {
  const bool are_good = first.run.ended_well() && other.run.ended_well();
  has_compared_good_runs_ =
      has_compared_good_runs_ || (are_good && !first.numbers.empty() && !other.numbers.empty());
  if (print_the_same_numbers(first, other) || first.numbers.empty() || other.numbers.empty())
    return;
  Trial reordered = first.trial;
  std::rotate(reordered.begin(), reordered.begin() + 1, reordered.end());
  learn_from_behaviour(slots_, {first, other, attempt(first.trial), attempt(reordered)}, parts_);
}

bool Examinee::reads_standard_input(std::span<const Trial> trials) {
  if (channel_.place == Place::copy) return true;
  const auto has_a_total = [&](const Attempt& attempt) {
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      if (total_in(attempt, part)) return true;
    }
    return false;
  };
  const Attempt& known = *std::ranges::find_if(attempts_, has_a_total);
  const Attempt piped(known.trial, runner_.run(channel_, trials[most_failures], known.trial),
                      parts_);
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    const std::optional<Integer> total = total_in(known, part);
    if (total && total != total_in(piped, part)) return false;
  }
  return true;
}

bool Examinee::gives_any() const { return parts_found(slots_) > 0; }

const Attempt& Examinee::attempt(const Trial& trial) {
  const Attempt& latest =
      attempts_.emplace_back(trial, runner_.run(channel_, trial, trial), parts_);
  learn_from_right_totals(slots_, latest);

  // A part that has never been right may still be there.
  if (!gives_every_part() && !has_compared_good_runs_ && latest.run.ended_well() &&
      !latest.numbers.empty()) {
    const auto other = std::ranges::find_if(attempts_, [&](const Attempt& earlier) {
      return earlier.run.ended_well() && !earlier.numbers.empty() &&
             !std::ranges::is_permutation(earlier.trial, trial);
    });
    if (other != attempts_.end()) compare(*other, latest);
  }
  return latest;
}

const Attempt& Examinee::attempt_once(const Trial& trial) {
  const auto earlier = std::ranges::find(attempts_, trial, &Attempt::trial);
  return earlier != attempts_.end() ? *earlier : attempt(trial);
}

std::optional<Attempt> Examinee::attempt_as_it_stands() {
  const std::vector<std::filesystem::path> files = runner_.files_for(channel_.place);
  if (files.empty()) return std::nullopt;
  const auto& inputs =
      std::ranges::find(runner_.copy().texts, files.front(), &ProjectCopy::Text::original)->inputs;
  const Trial& own = inputs.back().codes;  // the example, if it is there too, comes first
  return Attempt(own, runner_.run({Place::copy}, own, own), parts_);
}

std::optional<Integer> Examinee::total_in(const Attempt& attempt, std::size_t part) const {
  if (attempt.printed_right[part]) return attempt.right[part];
  const std::optional<Slot>& slot = slots_[part];
  const auto found = slot ? attempt.numbers.find(*slot) : attempt.numbers.end();
  if (found == attempt.numbers.end()) return std::nullopt;
  // When a total is missing, the number before it slides into its slot.
  const Integer& number = found->second.value;
  const bool is_another_total =
      found->second.part_label == 0 && std::ranges::count(attempt.right, number) > 0;
  return is_another_total ? std::nullopt : std::optional(number);
}

}  // namespace keypad::cli
