
#include "cli/diagnose/report.hpp"
#include "cli/display/terminal.hpp"
#include "cli/judge/report.hpp"
#include "core/text.hpp"

namespace keypad::cli {
namespace {

std::string describe(const Measurement::Finding& finding, std::string_view heading) {
  const Diagnosis& diagnosis = finding.diagnosis;
  if (!diagnosis.is_explained()) {
    return '\n' + paragraph(formatted("With {}, no known mistake and no few faulty moves were "
                                      "found that give all its totals.",
                                      heading));
  }
  std::string text;
  for (const auto* list : {&diagnosis.others, &diagnosis.explanations}) {
    for (const Explanation& explanation : *list) {
      const bool was_seen = !finding.disagreeing.empty() && &explanation == diagnosis.others.data();
      const std::string_view lead =
          was_seen ? "it"
                   : "every total that it gave, on fresh inputs too, is that of a solver that";
      text += '\n' + paragraph(formatted("With {}, {}:", heading, lead));
      text += describe_mistakes(explanation, 20);
      if (!was_seen) {
        text += describe_test(explanation);
        continue;
      }
      for (const Reading& reading : finding.disagreeing) {
        text += formatted("    {} gave {}\n", spelled(reading.trial),
                          decimal(reading.totals[finding.part].value_or(0)));
      }
    }
  }
  return text;
}

/// The faults of a finding, if that is all there is to it, to see whether two parts share theirs.
std::string faults_in(const Measurement::Finding& finding) {
  const Diagnosis& diagnosis = finding.diagnosis;
  if (!diagnosis.others.empty() || diagnosis.explanations.empty()) return "";
  return describe_mistakes(diagnosis.explanations[0], 20);
}

}  // namespace

std::string describe_inquiry(const Inquiry& inquiry, const Examinee& examinee) {
  std::string text;
  const std::vector<Measurement::Finding>& findings = inquiry.measurement.findings;
  for (auto finding = findings.begin(); finding != findings.end();) {
    const Measurement::Finding& first = *finding;
    std::string heading = to_string(first.diagnosis.robots);
    while (++finding != findings.end() && !faults_in(first).empty() &&
           faults_in(*finding) == faults_in(first)) {
      heading += " and with " + to_string(finding->diagnosis.robots);
    }
    text += describe(first, heading);
  }
  if (inquiry.measurement.ran_out_of_time) {
    text +=
        '\n' + paragraph(formatted(
                   "Measuring ran out of time after {} runs in all, so there may be more to find.",
                   inquiry.measurement.readings.size()));
  }
  for (std::size_t part = 0; inquiry.one_code && part < examinee.parts().size(); ++part) {
    const Code code = inquiry.one_code->trial.front();
    const Integer weight = code.value() * to_integer(trial_size);
    const Integer right = examinee.parts()[part].prices.presses(code);
    const std::optional<Integer>& total = inquiry.one_code->totals[part];
    if (!total || weight == 0 || *total % weight != 0 || *total == right * weight) continue;
    text +=
        paragraph(formatted("To test: {} with {} takes {} presses; given five times, your "
                            "solver's total comes to {} each.",
                            code.keys(), to_string(examinee.parts()[part].robots), decimal(right),
                            decimal(*total / weight)));
  }
  if (inquiry.is_right_as_it_stands) {
    text += paragraph(
        "It is right on the project's own codes. If it holds their values or their moves apart "
        "from them, those were not swapped.");
  }
  if (const std::optional<Code> code = inquiry.code) {
    text += '\n' + paragraph(formatted("It fails on the code {0} in other company too, and "
                                       "passes there without it. {0} takes:",
                                       code->keys()));
    for (const Part& part : examinee.parts()) {
      text += formatted("  {} presses with {}\n", decimal(part.prices.presses(*code)),
                        to_string(part.robots));
    }
  }
  return text;
}

std::string to_json(const Result& result, const Inquiry& inquiry) {
  constexpr std::array<std::string_view, 5> names{"right", "wrong", "crashed", "slow", "untested"};
  const bool has_input = result.failure != nullptr && result.verdict != Result::Verdict::untested;
  std::vector<std::string> diagnoses;
  for (const Measurement::Finding& finding : inquiry.measurement.findings)
    diagnoses.push_back(to_json(finding.diagnosis));
  return formatted(R"({{"verdict":"{}","input":{},"code":{},"diagnoses":[{}]}})",
                   names.at(static_cast<std::size_t>(result.verdict)),
                   has_input ? "[\"" + spelled(result.failure->trial, R"(",")") + "\"]" : "null",
                   inquiry.code ? '"' + inquiry.code->keys() + '"' : "null",
                   joined(diagnoses, ","));
}

}  // namespace keypad::cli
