// A diagnosis in words or in JSON. Neither gives the right total away.
#pragma once

#include <string>

#include "keypad/diagnosis.hpp"

namespace keypad::cli {

/// The first line of the description: right, too high or too low.
std::string headline(const Diagnosis& diagnosis, const Integer& answer);
std::string describe(const Diagnosis& diagnosis, const Integer& answer);
std::string to_json(const Diagnosis& diagnosis);

}  // namespace keypad::cli
