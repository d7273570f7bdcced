// Standard output, buffered, with every failure reported.
#pragma once

#include <string>
#include <string_view>

namespace keypad::cli {

inline constexpr std::string_view program_name = "keypad-solve";

namespace output {

void write(std::string_view text);

/// For text that is never changed or freed, even at exit: a pipe takes it without a copy.
void write_immortal(std::string_view text);

void flush();

/// After an error: sends what it can, without a second error to hide the first.
void abandon();

}  // namespace output

/// A line on standard error, behind the program's name.
void tell(const std::string& message);

}  // namespace keypad::cli
