#include "cli/judge/report.hpp"

namespace keypad::cli {
namespace {

using judge::Judgement;
using judge::Run;

std::string field(std::string_view name, std::string_view text) {
  return formatted("  {:<11} {}\n", name, text);
}

std::string codes(std::size_t count) {
  return with_commas(count) + (count == 1 ? " code" : " codes");
}

/// Continues "it".
std::string what_happened(const os::Result& run) {
  using End = os::Result::End;
  if (run.end == End::signalled) return formatted("crashed with signal {}", run.status);
  if (run.end == End::timed_out) return formatted("timed out after {:.3g} s", run.time.count());
  if (run.end == End::flooded)
    return formatted("gave endless output, and was ended after {} MiB",
                     os::Result::most_bytes >> 20);
  return run.status == 0 ? "left out a total" : formatted("ended with exit status {}", run.status);
}

/// The end of a stream, where answers are, and before it the line that names an error.
std::string last_lines(std::string_view name, std::string_view text) {
  constexpr std::size_t most_lines = 3;
  constexpr std::size_t longest_line = 200;
  std::vector<std::string_view> lines = split(text, "\n");
  std::erase_if(lines, [](std::string_view line) {
    return line.find_first_not_of(" \t\r") == std::string_view::npos;
  });
  if (lines.empty()) return field(name, "(nothing)");

  const auto names_an_error = [](std::string_view line) {
    const std::string lower = lower_case(line);
    return includes_any(lower, {"error:", "exception", "panic", "** (", "error[", "fatal"}) &&
           !includes_any(lower, {"raise ", "throw ", "  at "});
  };
  const auto tail = lines.end() - static_cast<std::ptrdiff_t>(std::min(lines.size(), most_lines));
  auto error = std::any_of(tail, lines.end(), names_an_error)
                   ? tail
                   : std::find_if(lines.begin(), tail, names_an_error);
  if (error != tail && error + 1 != tail && error->ends_with(':')) ++error;  // the message follows
  std::vector<std::string_view> shown(error, error == tail ? tail : error + 1);
  if (tail - lines.begin() > std::ssize(shown)) shown.emplace_back("...");
  shown.insert(shown.end(), error == tail ? tail : lines.end() - 1, lines.end());
  return joined(shown, "", [&](std::string_view line) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    return field(std::exchange(name, ""),
                 escaped(replaced(line.substr(0, longest_line), "\t", " ")) +
                     (line.size() > longest_line ? "..." : ""));
  });
}

std::string why_untested(const Judgement& known) {
  const std::deque<Run>& runs = known.record.runs;
  if (runs.empty()) return "as it stands, it " + what_happened(known.own_run->process);
  if (known.doubt == Judgement::Doubt::own_values)
    return "it is right on its own codes, and on no others";
  if (known.record.has_every_total()) return "it printed its total for too few codes";
  if (known.record.has_a_total()) return "a part is missing";
  if (known.record.always_fails()) {
    return formatted("it failed on every one of {}; on the first, it {}",
                     counted(runs.size(), "input", "inputs"), what_happened(runs[0].process));
  }
  const auto is_alike = [&](const Run& other) {
    return other.process.output == runs[0].process.output;
  };
  return std::ranges::all_of(runs, is_alike)
             ? "its output does not depend on the input"
             : "no number in its output follows the input as a total would";
}

std::string headline(const Judgement& known) {
  const std::size_t passed = known.record.codes_passed().size();
  if (known.verdict == judge::Verdict::untested) return "UNTESTED: " + why_untested(known) + '.';
  if (known.verdict == judge::Verdict::right) {
    return passed == Code::puzzle_codes
               ? "RIGHT. All 1,000 codes passed."
               : formatted(
                     "RIGHT. {} of the 1,000 codes passed, and they make every move of real "
                     "inputs. To try the rest, allow more with --time SECONDS.",
                     passed);
  }
  if (known.own_fault) return "WRONG as it stands.";
  if (known.verdict == judge::Verdict::wrong) return "WRONG: it printed a wrong total.";
  if (known.failure == nullptr || (!known.record.has_a_total() && known.own_run->timed_out()))
    return formatted("SLOW: it does not end on its own input, and timed out after {:.3g} s.",
                     known.own_run->process.time.count());
  const bool was_right = known.record.outcome_of(*known.failure) == judge::Outcome::bad_status &&
                         known.record.has_every_total();
  return formatted("{}: it {}.{}", known.verdict == judge::Verdict::slow ? "SLOW" : "CRASHED",
                   what_happened(known.failure->process),
                   was_right ? " Its totals were right all the same." : "");
}

std::string part_line(const Judgement& known, const Run* failure, std::size_t part) {
  const judge::Record& record = known.record;
  const Robots robots = record.parts[part];
  if (!record.places[part]) {
    if (record.is_cut_short)
      return formatted("did not end within {:.3g} s on its own input",
                       known.own_run->process.time.count());
    return formatted("No total for {} was found", robots == part_1   ? "part 1"
                                                  : robots == part_2 ? "part 2"
                                                                     : to_string(robots));
  }
  if (failure != nullptr) {
    const Integer& right = failure->rights[part];
    const std::optional<Integer> total = record.total_in(*failure, part);
    if (!total) return "not printed here; the right total is " + decimal(right);
    if (total != right)
      return formatted("{} is {}; the right total is {}", abridged(*total),
                       direction_of(*total, right), right);
  }
  return "right on " + codes(record.codes_passed(part).size());
}

std::string output_of(const Run& run) {
  return last_lines("printed", run.process.output) +
         (run.process.errors.empty() ? "" : last_lines("stderr", run.process.errors));
}

}  // namespace

std::string describe_verdict(const judge::Exam& exam) {
  const Judgement& known = exam.judgement();
  const judge::Record& record = known.record;
  std::string text = painted(known.verdict == judge::Verdict::right ? Ink::good : Ink::bad,
                             paragraph(headline(known)));
  if (known.own_fault) {
    text += output_of(*known.own_run);
    if (known.failure != nullptr && !known.failure->ended_well() && known.own_run->ended_well()) {
      const os::Result& crash = known.failure->process;
      text += sentence("On other codes, such as {}, it {}:", joined(known.failure->trial, " "),
                       what_happened(crash)) +
              last_lines("printed", crash.errors.empty() ? crash.output : crash.errors);
    }
    return text + describe_circumstances(exam);
  }

  const Run* const failure =
      known.verdict == judge::Verdict::untested && known.doubt != Judgement::Doubt::own_values
          ? nullptr
          : known.failure;
  if (failure != nullptr) text += field("input", joined(failure->trial, " "));
  for (std::size_t part = 0; part < record.parts.size() && record.has_a_total(); ++part)
    text += field(to_string(record.parts[part]), part_line(known, failure, part));
  if (known.verdict != judge::Verdict::right)
    text += output_of(failure != nullptr    ? *failure
                      : record.runs.empty() ? *known.own_run
                                            : record.runs[0]);
  return text + describe_circumstances(exam);
}

std::string describe_so_far(const Judgement& known) {
  if (!known.own_run) return "INTERRUPTED in its first run, so nothing is known.\n";
  const Run* const failure = known.record.has_a_total() ? known.record.failure() : nullptr;
  return sentence("INTERRUPTED with no verdict. So far {} passed{}.",
                  codes(known.record.codes_passed().size()),
                  failure == nullptr ? "" : ", and " + joined(failure->trial, " ") + " failed");
}

std::string to_json(const Judgement& known, bool was_interrupted) {
  constexpr std::array<std::string_view, 5> names{"right", "wrong", "crashed", "slow", "untested"};
  const bool has_input =
      known.failure != nullptr && known.verdict != judge::Verdict::untested && !known.own_fault;
  std::vector<std::string> diagnoses;
  if (known.own_fault) diagnoses.push_back(to_json(*known.own_fault));
  if (known.measurement && known.verdict == judge::Verdict::wrong) {
    for (const Measurement::Finding& finding : known.measurement->findings)
      diagnoses.push_back(to_json(finding.diagnosis));
  }
  std::set<Code> tried;
  for (const Run& run : known.record.runs) {
    const bool counts =
        run.trial.size() == trial_size || known.record.outcome_of(run) == judge::Outcome::passed;
    if (counts && known.record.has_a_total()) tried.insert(run.trial.begin(), run.trial.end());
  }
  return formatted(
      R"({{"verdict":"{}","codes_tried":"{}","input":{},"code":{},"diagnoses":[{}]{}}})",
      names.at(static_cast<std::size_t>(known.verdict)), tried.size(),
      has_input ? "[\"" + joined(known.failure->trial, R"(",")") + "\"]" : "null",
      known.blamed ? json_string(known.blamed->keys()) : "null", joined(diagnoses, ","),
      was_interrupted ? R"(,"interrupted":true)" : "");
}

}  // namespace keypad::cli
