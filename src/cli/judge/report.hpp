#pragma once

#include <string>

#include "examiner.hpp"

namespace keypad::cli {

std::string describe(const Failure& failure, const Exam& exam);

}  // namespace keypad::cli
