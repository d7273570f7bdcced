#pragma once

#include <exception>
#include <string>

namespace keypad::cli {

/// What went wrong, and the option or command that helps, which the library cannot know.
std::string with_advice(const std::exception& failure);

}  // namespace keypad::cli
