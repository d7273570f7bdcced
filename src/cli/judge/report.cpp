#include "cli/judge/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

#include "cli/diagnose/report.hpp"
#include "cli/display/terminal.hpp"
#include "cli/judge/printed_numbers.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace keypad::cli {
namespace {

constexpr std::size_t most_diagnosed_parts = 2;
constexpr std::size_t most_guesses = 4;

std::string what_happened(const Run& run, Seconds timeout) {
  switch (run.end) {
    case Run::End::signalled:
      return fmt::format("crashed with signal {} ({})", run.status,
                         ::strsignal(static_cast<int>(run.status)));
    case Run::End::timed_out:
      return fmt::format("hung: it timed out after {:g} s, and was ended", timeout.count());
    case Run::End::flooded:
      return fmt::format("gave endless output: it was ended after {} MiB", Run::most_bytes >> 20);
    case Run::End::exited:
      break;
  }
  return run.status == 0 ? "gave a wrong answer"
                         : fmt::format("crashed with exit status {}", run.status);
}

std::string field(std::string_view name, std::string_view text) {
  return fmt::format("  {:<10}{}\n", name, text);
}

/// The end of a stream, where answers and last words are.
std::string last_lines(std::string_view name, std::string_view text) {
  constexpr std::size_t most_lines = 10;
  constexpr std::size_t longest_line = 200;
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  if (text.empty()) return field(name, "(nothing)");

  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < most_lines) {
    const std::size_t start = text.rfind('\n') + 1;
    lines.push_back(text.substr(start));
    text = text.substr(0, start > 0 ? start - 1 : 0);
  }
  if (!text.empty()) lines.emplace_back("...");

  std::string shown;
  for (auto line = lines.rbegin(); line != lines.rend(); ++line, name = "") {
    shown += field(
        name, escaped(line->substr(0, longest_line)) + (line->size() > longest_line ? "..." : ""));
  }
  return shown;
}

std::string show(const Attempt& attempt, const Exam& exam) {
  std::string codes = spell(attempt.trial, ' ');
  codes.pop_back();
  std::string text = field("input", codes);
  for (std::size_t i = 0; i < exam.parts.size(); ++i) {
    const Attempt::Expected& expected = attempt.expected[i];
    text += field(i == 0 ? "expected" : "", fmt::format("{} with {}{}", decimal(expected.total),
                                                        to_string(exam.parts[i].robots),
                                                        expected.printed ? "" : ": missing"));
  }
  text += last_lines("printed", attempt.run.output);
  if (!attempt.run.errors.empty()) text += last_lines("stderr", attempt.run.errors);
  return text;
}

std::string show_narrowed(const Attempt& attempt, const Exam& exam) {
  const Code code = Code::of_puzzle(attempt.trial.front());
  std::string text = fmt::format("It fails on the code {} alone, which takes:\n", code.keys());
  for (const Exam::Part& part : exam.parts) {
    text += fmt::format("  {} presses with {}\n", decimal(part.prices.presses(code)),
                        to_string(part.robots));
  }
  return text + "With that code five times:\n" + show(attempt, exam);
}

/// The printed numbers that could be meant for one part, the nearest by ratio first.
std::vector<Integer> guess_answers(const Attempt& attempt, std::size_t part) {
  const auto distance = [](const Integer& number, const Attempt::Expected& expected) {
    return std::abs(std::log((std::abs(number.get_d()) + 1) / (expected.total.get_d() + 1)));
  };
  std::map<double, Integer> nearest;
  for_each_printed_number(attempt.run.output, [&](const std::string& text) {
    // Shorter numbers are labels and timings; longer ones are no total that can be diagnosed.
    if (text.size() < 3 || text.size() > 100) return;
    const Integer number(text, 10);
    if (std::ranges::count(attempt.expected, number, &Attempt::Expected::total) > 0) return;
    const double gap = distance(number, attempt.expected[part]);
    const auto has_better_claim = [&](const Attempt::Expected& other) {
      return !other.printed && distance(number, other) < gap;
    };
    if (std::ranges::any_of(attempt.expected, has_better_claim)) return;
    nearest.emplace(gap, number);
    if (nearest.size() > most_guesses) nearest.erase(std::prev(nearest.end()));
  });
  std::vector<Integer> guesses;
  guesses.reserve(nearest.size());
  for (const auto& entry : nearest) guesses.push_back(entry.second);
  return guesses;
}

std::string diagnose_part(const Attempt& attempt, std::size_t part, Robots robots) {
  const Puzzle puzzle = Puzzle::read(spell(attempt.trial, '\n'));
  const std::vector<Integer> guesses = guess_answers(attempt, part);
  if (guesses.empty()) {
    return paragraph("Nothing printed looks like a total for " + to_string(robots) +
                     ". If the solver gives only one part, say which with --robots.");
  }
  std::string unexplained;
  for (const Integer& guess : guesses) {
    const Diagnosis diagnosis = diagnose(puzzle, guess, robots);
    if (diagnosis.is_explained()) return cli::describe(diagnosis, guess);
    if (unexplained.empty()) {
      unexplained = headline(diagnosis, guess) + paragraph("No known mistake gives this number.");
    }
  }
  return unexplained;
}

}  // namespace

std::string describe(const Failure& failure, const Exam& exam) {
  const Attempt& attempt = failure.attempt;
  std::string text = painted(
      Ink::bad,
      paragraph(fmt::format("FAIL on input {} of {}: the solver {}.", failure.trial_index + 1,
                            exam.trials.size(), what_happened(attempt.run, exam.timeout))));
  text += show(attempt, exam) + '\n';
  text += failure.narrowed ? show_narrowed(*failure.narrowed, exam)
                           : "No single code, given five times, fails in the same way.\n";

  // Five different codes make a sharper fingerprint than one, so the first input is diagnosed.
  std::size_t diagnosed = 0;
  for (std::size_t part = 0; part < exam.parts.size() && diagnosed < most_diagnosed_parts; ++part) {
    const Robots robots = exam.parts[part].robots;
    if (attempt.ran_cleanly() && !attempt.expected[part].printed &&
        robots.count <= limits::diagnosed_robots) {
      text += '\n' + diagnose_part(attempt, part, robots);
      ++diagnosed;
    }
  }
  return text;
}

}  // namespace keypad::cli
