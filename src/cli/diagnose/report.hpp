// A diagnosis in words or in JSON, for `diagnose` and `judge`. Neither gives the right total away.
#pragma once

#include "cli/command.hpp"
#include "evidence/paste.hpp"
#include "evidence/table.hpp"

namespace keypad::cli {

/// No report is longer. The JSON has everything.
inline constexpr std::size_t most_report_lines = 30;

/// A list that continues "a solver that:", in about `room` lines.
std::string describe_mistakes(const Explanation& explanation, std::size_t room);

std::string describe_test(const Explanation& explanation);

/// All that follows the lines on what is right and wrong. `subject` is "It is" or "They are".
std::string describe_causes(const Diagnosis& diagnosis, std::string_view subject, std::size_t room);

/// `more` is any further fields, each after a comma. `verdict` is for one that the diagnosis lacks.
std::string to_json(const Diagnosis& diagnosis, std::string_view verdict = "",
                    std::string_view more = "");

/// For text that has been `escaped`.
std::string json_string(std::string_view text);

/// What `diagnose` makes of each kind of evidence.
struct Findings {
  Status status;
  std::string text;
  std::string json;
};

Findings findings_in(const Puzzle& puzzle, const Integer& answer, std::optional<Robots> robots);

/// `note` is a sentence on what else was passed over, or empty.
Findings findings_in(const Paste& paste, std::optional<Robots> robots, const std::string& note);

Findings findings_in(const RouteTable& table);

}  // namespace keypad::cli
