#include "cli/diagnose/report.hpp"

namespace keypad::cli {
namespace {

std::string bullet(std::string_view text) { return paragraph(text, "  - "); }
std::string detail(std::string_view text) { return paragraph(text, "    "); }
std::string note(std::string_view text) { return paragraph(text, "  "); }

std::string on_the_example(const Explanation& explanation) {
  if (explanation.kind == seen_kind || (explanation.meant != part_1 && !explanation.kind.empty()))
    return "";
  if (!explanation.passes_example)
    return note("This mistake would show on the example's part 1 too.");
  if (explanation.meant != part_1 && explanation.robots != explanation.meant) {
    return note(
        "In this part alone, this mistake would not show on the example, whose published total is "
        "for part 1.");
  }
  return note("This mistake alone would not show on the example's part 1.");
}

std::string describe_candidates(const Diagnosis& diagnosis) {
  constexpr std::size_t most_shown = 8;
  const std::span all = diagnosis.candidates;
  if (all.empty()) return "";
  const std::string_view lead =
      all.size() == 1
          ? "A wrong entry for this move would give that too, though it may be chance. To test it"
          : "A wrong entry for any one of these moves would give that, so the numbers cannot tell "
            "them apart. Each test makes only one of them";
  std::string text = '\n' + sentence("{}, with {}:", lead, diagnosis.robots);
  for (const Diagnosis::Candidate& candidate : up_to(most_shown, all)) {
    text += note(formatted("{}: {} takes {} presses", candidate.move, candidate.test_code,
                           candidate.test_presses));
  }
  return all.size() > most_shown ? text + note(formatted("and {} more", all.size() - most_shown))
                                 : text;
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

std::string describe_mistakes(const Explanation& explanation, std::size_t room) {
  // Whole-program faults come first, and then each habit once.
  std::vector<std::pair<std::string, std::vector<std::string>>> habits;
  for (const Mistake& mistake : explanation.mistakes) {
    if (mistake.habit.empty()) continue;
    auto known = std::ranges::find_if(
        habits, [&](const auto& habit) { return habit.first == mistake.habit; });
    if (known == habits.end()) known = habits.insert(known, {mistake.habit, {}});
    if (!mistake.detail.empty()) known->second.push_back(mistake.detail);
  }
  std::ranges::stable_partition(habits, [](const auto& habit) { return habit.second.empty(); });

  for (std::size_t most = 6;; --most) {
    std::string text;
    for (const auto& [habit, moves] : habits) {
      text += bullet(habit);
      for (std::size_t i = 0; i < std::min(moves.size(), most); ++i) {
        const bool is_cut = i + 1 == most && moves.size() > most;
        text += detail(moves[i] + (is_cut ? formatted(", and {} more", moves.size() - most) : ""));
      }
    }
    if (lines_in(text) <= room || most == 1) return text;
  }
}

std::string describe_test(const Explanation& explanation) {
  const TestCase& test = explanation.test;
  if (test.code.empty()) return "";
  std::string text = formatted(
      "To test: {} {}with {} {} {}{}; {} {}.", test.code, test.is_total ? "alone " : "",
      test.robots, test.is_total ? "totals" : "takes", test.right, test.is_total ? "" : " presses",
      explanation.routes.empty() ? "this mistake gives" : "those routes give", test.wrong);
  if (explanation.kind == directional_kind) {
    const auto presses_with = [&](std::size_t count) {
      return presses(Code::parse(test.code), {count});
    };
    text += formatted(" With 0, 1, 2 and 3 robots it takes {}.",
                      joined(std::array{0U, 1U, 2U, 3U}, ", ", presses_with));
  }
  return note(text);
}

std::string describe_causes(const Diagnosis& diagnosis, std::string_view subject,
                            std::size_t room) {
  std::string tail = describe_candidates(diagnosis);
  if (!diagnosis.is_explained()) tail += next_steps(diagnosis.candidates.empty());
  if (!diagnosis.tried_single_codes) {
    tail += '\n' + sentence(
                       "Mistakes that concern single codes were not tried: they "
                       "are tried only on up to {} codes of up to {} digits.",
                       Puzzle::most_kept_codes, Code::word_digits);
  }
  room -= std::min(room, lines_in(tail));
  std::string text;
  for (const Explanation* const each : diagnosis.ranked()) {
    if (!text.empty() && !diagnosis.candidates.empty() && each->is_one_door_entry()) continue;
    const bool is_seen = std::ranges::any_of(
        each->routes, [](const Replacement& route) { return !route.place.empty(); });
    const std::string account = (is_seen ? "\nThe keys show a solver that:\n"
                                         : formatted("\n{} {}consistent with a solver that:\n",
                                                     subject, text.empty() ? "" : "also ")) +
                                describe_mistakes(*each, room - std::min(room, 4UZ)) +
                                on_the_example(*each) + describe_test(*each);
    if (text.empty() || lines_in(text + account) <= room) text += account;
  }
  return text + tail;
}

}  // namespace keypad::cli
