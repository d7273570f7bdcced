#pragma once

#include <string>

#include "cli/judge/exam.hpp"

namespace keypad::cli {

std::string describe_verdict(const Result& result, Examinee& examinee, std::size_t trials);
std::string describe_inquiry(const Inquiry& inquiry, const Examinee& examinee);
std::string to_json(const Result& result, const Inquiry& inquiry);

/// "029A 980A 179A 456A 379A".
std::string spelled(const Trial& trial, std::string_view separator = " ");

}  // namespace keypad::cli
