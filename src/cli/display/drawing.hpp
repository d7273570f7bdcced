// Pads as text, and pictures side by side.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "keypad/geometry.hpp"

namespace keypad::cli {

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
