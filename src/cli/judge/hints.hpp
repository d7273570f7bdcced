#pragma once

#include <string>
#include <vector>

#include "cli/judge/exam.hpp"

namespace keypad::cli {

/// The sentences under a verdict: what was arranged, the likely cause of a failure, and the next
/// step.
std::vector<std::string> hints_for(const Result& result, Examinee& examinee);

}  // namespace keypad::cli
