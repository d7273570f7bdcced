// Laying text out for whoever reads standard output.
#pragma once

#include "core/text.hpp"
#include "os/streams.hpp"

namespace keypad::cli {

/// The terminal's size; off a terminal, COLUMNS or the default.
os::Screen screen();

/// Lines of `text`, broken at spaces: the first behind `lead`, the rest indented as far.
std::string wrapped(std::string_view lead, std::string_view text, std::size_t width);

/// As `wrapped`, at the screen's width.
std::string paragraph(std::string_view text, std::string_view lead = "");

/// A paragraph, from a pattern.
template <class... Values>
std::string sentence(Pattern<Values...> pattern, const Values&... values) {
  return paragraph(formatted(pattern, values...));
}

enum class Ink { good = 32, bad = 31, accent = 36, faint = 2, inverse = 7 };

/// Coloured only on a terminal, and only if NO_COLOR is unset or empty.
std::string painted(Ink ink, std::string_view text);

using Picture = std::vector<std::string>;

/// An arm in a drawing: `[7]` hovering, `(7)` pressing, `!7!` in a panic, even off the pad.
struct ArmMark {
  enum class State { hovering, pressing, panicking };
  Position at;
  State state;
};

/// A caption over a pad. With an arm, the pad has a margin in which the arm can be seen to fall.
Picture draw_pad(const std::string& caption, const Pad& pad, std::optional<ArmMark> arm = {});

inline constexpr std::size_t picture_width = 19;

/// As many pictures to a row as fit in `columns`.
Picture arrange(const std::vector<Picture>& pictures, std::size_t columns);

}  // namespace keypad::cli
