#include "cli/diagnose/report.hpp"

#include <algorithm>

#include "cli/display/terminal.hpp"
#include "core/text.hpp"
#include "diagnosis/search.hpp"
#include "diagnosis/wording.hpp"

namespace keypad::cli {
namespace {

std::string bullet(std::string_view text) { return paragraph(text, "  - "); }
std::string detail(std::string_view text) { return paragraph(text, "    "); }
std::string note(std::string_view text) { return paragraph(text, "  "); }

std::string on_the_example(const Explanation& explanation, Robots meant) {
  if (!explanation.passes_example) return "This mistake would show on the example's part 1 too.";
  if (meant != part_1 && explanation.robots != meant) {
    return "In this part alone, this mistake would not show on the example, whose published total "
           "is for part 1.";
  }
  return "This mistake alone would not show on the example's part 1.";
}

std::string describe(const Explanation& explanation, Robots meant) {
  return describe_faults(explanation, meant) + note(on_the_example(explanation, meant)) +
         describe_test(explanation, explanation.test,
                       explanation.routes.empty() ? "this mistake gives" : "those routes give");
}

std::string describe_candidates(const Diagnosis& diagnosis) {
  if (diagnosis.candidates.empty()) return "";
  const std::string_view lead =
      diagnosis.candidates.size() == 1
          ? "A wrong entry for this move would give that too, though it may be chance. To test it"
          : "A wrong entry for any one of these moves would give that, so the numbers cannot tell "
            "them apart. Each test makes only one of them";
  std::string text = '\n' + paragraph(formatted("{}, with {}:", lead, to_string(diagnosis.robots)));
  for (const Diagnosis::Candidate& candidate : diagnosis.candidates) {
    text += note(formatted("{}: {} takes {} presses", to_string(candidate.move),
                           candidate.test_code, decimal(candidate.test_presses)));
  }
  return text;
}

std::string next_steps(bool is_lost) {
  return '\n' +
         paragraph(is_lost ? "No known mistake gives this. To narrow it down:"
                           : "To narrow it down further:") +
         bullet("'keypad-solve judge -- YOUR_COMMAND' measures your solver on many inputs.") +
         bullet("'keypad-solve replay' checks the key sequences that it prints.") +
         bullet(
             "'keypad-solve FILE --per-code' shows each code's right presses, to compare with "
             "yours.");
}

}  // namespace

std::string_view to_string(Diagnosis::Direction direction) {
  if (direction == Diagnosis::Direction::right) return "right";
  return direction == Diagnosis::Direction::high ? "too high" : "too low";
}

std::string describe_faults(const Explanation& explanation, Robots meant) {
  std::string text;
  for (const Fault& fault : faults_of(explanation, meant)) {
    text += bullet(fault.habit);
    for (const std::string& move : fault.moves) text += detail(move);
  }
  return text;
}

std::string describe_test(const Explanation& explanation, const TestCase& test,
                          std::string_view source) {
  if (test.code.empty()) return "";
  const std::string robots = to_string(test.robots);
  const std::string right = explanation.kind.empty()
                                ? formatted("with {} takes {} presses", robots, decimal(test.right))
                                : formatted("alone with {} totals {}", robots, decimal(test.right));
  return note(formatted("To test: {} {}; {} {}.", test.code, right, source, decimal(test.wrong)));
}

std::string describe_causes(const Diagnosis& diagnosis, std::string_view subject) {
  if (diagnosis.direction == Diagnosis::Direction::right) return "";
  std::string text;
  // The other mistakes are single ones, and so simpler than any mixture.
  for (const auto* list : {&diagnosis.others, &diagnosis.explanations}) {
    for (const Explanation& explanation : *list) {
      if (!text.empty() && !diagnosis.candidates.empty() &&
          is_one_door_entry(explanation, diagnosis.robots))
        continue;
      text += formatted("\n{} {}consistent with a solver that:\n", subject,
                        text.empty() ? "" : "also ");
      text += describe(explanation, diagnosis.robots);
    }
  }
  text += describe_candidates(diagnosis);
  if (!diagnosis.is_explained()) text += next_steps(diagnosis.candidates.empty());
  if (!diagnosis.tried_single_codes) {
    text += '\n' + paragraph(formatted("Mistakes that concern single codes were not tried: they "
                                       "are tried only on up to {} codes of up to {} digits.",
                                       Puzzle::most_kept_codes, Code::word_digits));
  }
  return text;
}

}  // namespace keypad::cli
