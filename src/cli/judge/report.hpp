#pragma once

#include "cli/diagnose/report.hpp"
#include "judge/exam.hpp"

namespace keypad::cli {

std::string describe_verdict(const judge::Exam& exam);

/// The sentences under a verdict: what was arranged, what its own run shows, and the next step.
std::string describe_circumstances(const judge::Exam& exam);

/// What more runs told of a failure, in about `room` lines.
std::string describe_inquiry(const judge::Exam& exam, std::size_t room);

/// For an exam that was interrupted before its verdict.
std::string describe_so_far(const judge::Judgement& known);

std::string to_json(const judge::Judgement& known, bool was_interrupted);

}  // namespace keypad::cli
