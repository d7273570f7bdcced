// A diagnosis in words or in JSON. Neither gives the right total away.
#pragma once

#include <string>

#include "keypad/diagnosis.hpp"

namespace keypad::cli {

/// "right", "too high" or "too low".
std::string_view to_string(Diagnosis::Direction direction);

/// A list that continues "a solver that:".
std::string describe_faults(const Explanation& explanation, Robots meant);

/// `source` says where the wrong figure comes from, as in "this mistake gives".
std::string describe_test(const Explanation& explanation, const TestCase& test,
                          std::string_view source);

/// All that follows the lines on what is right and wrong. `subject` is "It is" or "They are".
std::string describe_causes(const Diagnosis& diagnosis, std::string_view subject);

std::string to_json(const Diagnosis& diagnosis);

}  // namespace keypad::cli
