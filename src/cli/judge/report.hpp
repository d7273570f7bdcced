#pragma once

#include <string>

#include "cli/judge/examiner.hpp"

namespace keypad::cli {

std::string describe(const Failure& failure, const Exam& exam);

}  // namespace keypad::cli
