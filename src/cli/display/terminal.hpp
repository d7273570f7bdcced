// Laying text out for whoever reads standard output.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "os/streams.hpp"

namespace keypad::cli {

/// The terminal's size; off a terminal, COLUMNS or the default.
os::Screen screen();

/// Lines of `text`, broken at spaces: the first behind `lead`, the rest indented as far.
std::string wrapped(std::string_view lead, std::string_view text, std::size_t width);

/// As `wrapped`, at the screen's width.
std::string paragraph(std::string_view text, std::string_view lead = "");

enum class Ink { good = 32, bad = 31, accent = 36, faint = 2, inverse = 7 };

/// Coloured only on a terminal, and only if NO_COLOR is unset or empty.
std::string painted(Ink ink, std::string_view text);

}  // namespace keypad::cli
