#include "cli/judge/report.hpp"

namespace keypad::cli {
namespace {

using Finding = Measurement::Finding;

std::string describe(const Finding& finding, std::string_view heading, std::size_t room) {
  if (!finding.diagnosis.is_explained()) {
    return '\n' + sentence(
                      "With {}, no known mistake and no few faulty moves were "
                      "found that give all its totals.",
                      heading);
  }
  std::string text;
  bool has_an_account = false;
  for (const Explanation* const account : finding.diagnosis.ranked()) {
    const bool is_two_runs =
        !finding.disagreeing.empty() && account == finding.diagnosis.others.data();
    std::string_view lead = is_two_runs ? "it" : "its keys show a solver that";
    if (!is_two_runs && account->kind != seen_kind) {
      lead = std::exchange(has_an_account, true)
                 ? "the same totals would also come from a solver that"
                 : "every total that it gave, on fresh inputs too, is that of a solver that";
    }
    const std::size_t share = room / finding.diagnosis.ranked().size();
    text += '\n' + sentence("With {}, {}:", heading, lead) +
            describe_mistakes(*account, share - std::min(share, 3UZ)) + describe_test(*account);
    for (const Reading& reading : is_two_runs ? finding.disagreeing : std::vector<Reading>())
      text += formatted("    {} gave {}\n", joined(reading.trial, " "),
                        reading.totals[finding.part].value_or(0));
  }
  return text;
}

/// The mistakes of a finding, if that is all there is to it, to see whether two parts share theirs.
std::string mistakes_in(const Finding& finding) {
  const std::vector<const Explanation*> accounts = finding.diagnosis.ranked();
  return accounts.size() == 1 && finding.disagreeing.empty()
             ? describe_mistakes(*accounts[0], most_report_lines)
             : "";
}

std::string describe(const Measurement& measurement, std::size_t room) {
  std::vector<std::pair<const Finding*, std::string>> groups;
  for (const Finding& finding : measurement.findings) {
    const std::string robots = to_string(finding.diagnosis.robots);
    if (!groups.empty() && !mistakes_in(finding).empty() &&
        mistakes_in(finding) == mistakes_in(*groups.back().first)) {
      groups.back().second += " and with " + robots;
    } else {
      groups.emplace_back(&finding, robots);
    }
  }
  std::string text;
  for (const auto& [finding, heading] : groups)
    text += describe(*finding, heading, (room - 1) / groups.size());
  if (!measurement.ran_out_of_time) return text;
  return text + sentence(
                    "Measuring ran out of time after {} runs, so there may be more "
                    "to find; --time allows more.",
                    measurement.readings.size());
}

std::string describe_blame(const judge::Judgement& known, Code code) {
  const auto presses_for = [&](Robots part) {
    return formatted("{} presses with {}", presses(code, part), part);
  };
  std::string text = formatted(
      "It {1} on the code {0} in other company too, and passes there without it. {0} takes {2}.",
      code, known.verdict == judge::Verdict::slow ? "is slow" : "fails",
      joined(known.record.parts, ", and ", presses_for));
  if (!known.alike.empty()) {
    const auto passed = std::ranges::count_if(known.record.codes_passed(), is_puzzle_shaped);
    text += formatted(
        " So it does on {}, where a digit repeats in the same way. {} codes with three different "
        "digits passed, and real inputs seldom have others.",
        joined(known.alike, ", "), passed);
  }
  return '\n' + paragraph(text);
}

}  // namespace

std::string describe_inquiry(const judge::Exam& exam, std::size_t room) {
  const judge::Judgement& known = exam.judgement();
  if (known.own_fault) {
    const Diagnosis& fault = *known.own_fault;
    const auto name = [](const Diagnosis::WrongCode& wrong) {
      return formatted("{} seems {}.", wrong.code, wrong.direction);
    };
    return (fault.codes.empty() ? "" : paragraph(joined(fault.codes, " ", name))) +
           describe_causes(fault, "It is", room - 1);
  }
  if (known.verdict == judge::Verdict::untested) return "";

  const bool needs_a_code =
      !known.measurement || !std::ranges::all_of(known.measurement->findings,
                                                 &Diagnosis::is_explained, &Finding::diagnosis);
  const std::string blame =
      known.blamed && needs_a_code ? describe_blame(known, *known.blamed) : "";
  return (known.measurement ? describe(*known.measurement, room - lines_in(blame)) : "") + blame;
}

}  // namespace keypad::cli
