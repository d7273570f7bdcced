#include "cli/judge/report.hpp"

#include <algorithm>

#include "cli/display/terminal.hpp"
#include "cli/judge/hints.hpp"
#include "core/text.hpp"

namespace keypad::cli {
namespace {

using Verdict = Result::Verdict;

std::string field(std::string_view name, std::string_view text) {
  return formatted("  {:<11} {}\n", name, text);
}

std::string inputs(std::size_t count) { return counted(count, "input", "inputs"); }

/// Continues "it".
std::string what_happened(const Run& run) {
  switch (run.end) {
    case Run::End::signalled:
      return formatted("crashed with signal {}", run.status);
    case Run::End::timed_out:
      return formatted("timed out after {:.3g} s", run.time.count());
    case Run::End::flooded:
      return formatted("gave endless output, and was ended after {} MiB", Run::most_bytes >> 20);
    case Run::End::exited:
      break;
  }
  return run.status == 0 ? "left out a total" : formatted("ended with exit status {}", run.status);
}

/// The end of a stream, where answers and last words are.
std::string last_lines(std::string_view name, std::string_view text) {
  constexpr std::size_t most_lines = 10;
  constexpr std::size_t longest_line = 200;
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  if (text.empty()) return field(name, "(nothing)");

  const std::vector<std::string_view> lines = split(text, "\n");
  std::string shown = lines.size() > most_lines ? field(std::exchange(name, ""), "...") : "";
  for (std::string_view line : std::span(lines).last(std::min(lines.size(), most_lines))) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    shown += field(std::exchange(name, ""), escaped(line.substr(0, longest_line)) +
                                                (line.size() > longest_line ? "..." : ""));
  }
  return shown;
}

std::string untested_headline(const Result& result, const Examinee& examinee) {
  const std::deque<Attempt>& attempts = examinee.attempts();
  if (std::ranges::none_of(attempts, &Run::ended_well, &Attempt::run)) {
    return formatted("it failed on every one of {}; on the first, it {}", inputs(attempts.size()),
                     what_happened(result.failure->run));
  }
  if (result.is_connected) return "a part is missing";
  const auto is_alike = [&](const Attempt& other) {
    return other.run.output == attempts.front().run.output;
  };
  return std::ranges::all_of(attempts, is_alike)
             ? "its output does not depend on the input"
             : "no number in its output follows the input as a total would";
}

std::string headline(const Result& result, const Examinee& examinee, std::size_t trials) {
  if (result.verdict == Verdict::right)
    return formatted("RIGHT. All {} passed, covering all 1,000 codes.", inputs(trials));
  if (result.verdict == Verdict::untested)
    return "UNTESTED: " + untested_headline(result, examinee) + '.';

  const Attempt& failure = *result.failure;
  const auto number = std::ranges::find(result.attempts, &failure) - result.attempts.begin() + 1;
  std::string text = formatted(
      "{} on input {} of {}: it {}.",
      result.verdict == Verdict::wrong  ? "WRONG"
      : result.verdict == Verdict::slow ? "SLOW"
                                        : "CRASHED",
      result.is_connected ? number : 1, trials,
      result.verdict == Verdict::wrong ? "printed a wrong total" : what_happened(failure.run));
  if (result.verdict == Verdict::crashed && failure.has_right_totals())
    text += " Its totals were right all the same.";
  if (!is_puzzle_shaped(failure.trial.front())) {
    text += formatted(
        " It is right on every puzzle-shaped input, but {} when a digit repeats, as it does in "
        "each of these codes. Real inputs seldom have one.",
        result.verdict == Verdict::wrong  ? "is wrong here"
        : result.verdict == Verdict::slow ? "is slow here"
                                          : "crashes");
  }
  return text;
}

std::string part_line(const Result& result, const Examinee& examinee, std::size_t part) {
  const Robots robots = examinee.parts()[part].robots;
  if (!examinee.gives(part)) {
    const std::string name = robots == part_1   ? "part 1"
                             : robots == part_2 ? "part 2"
                                                : to_string(robots);
    return "No total for " + name + " was found";
  }
  if (result.failure != nullptr && !result.failure->printed_right[part]) {
    const Integer& right = result.failure->right[part];
    const std::optional<Integer> total = examinee.total_in(*result.failure, part);
    if (!total || result.verdict != Verdict::wrong)
      return formatted("not printed here; the right total is {}", decimal(right));
    return formatted("{} is too {}; the right total is {}", abridged(*total),
                     *total > right ? "high" : "low", decimal(right));
  }
  const auto count = static_cast<std::size_t>(std::ranges::count_if(
      result.attempts, [&](const Attempt* each) { return each->printed_right[part]; }));
  return "right on " + (count == result.attempts.size()
                            ? inputs(count)
                            : formatted("{} of {}", count, inputs(result.attempts.size())));
}

}  // namespace

std::string spelled(const Trial& trial, std::string_view separator) {
  std::string text;
  for (const Code code : trial) text.append(text.empty() ? "" : separator).append(code.keys());
  return text;
}

std::string describe_verdict(const Result& result, Examinee& examinee, std::size_t trials) {
  std::string text = painted(result.verdict == Verdict::right ? Ink::good : Ink::bad,
                             paragraph(headline(result, examinee, trials)));
  if (result.failure != nullptr && result.verdict != Verdict::untested)
    text += field("input", spelled(result.failure->trial));
  for (std::size_t part = 0; part < examinee.parts().size() && result.is_connected; ++part) {
    text += field(to_string(examinee.parts()[part].robots), part_line(result, examinee, part));
  }
  if (result.verdict != Verdict::right) {
    const Run& run = (result.failure != nullptr ? result.failure : result.attempts.front())->run;
    text += last_lines("printed", run.output);
    if (!run.errors.empty()) text += last_lines("stderr", run.errors);
  }
  for (const std::string& hint : hints_for(result, examinee)) text += paragraph(hint);
  return text;
}

}  // namespace keypad::cli
