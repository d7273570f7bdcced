#include "cli/display/terminal.hpp"

namespace keypad::cli {
namespace {

std::string draw_cell(const Pad& pad, Position at, const std::optional<ArmMark>& arm) {
  const char face = pad.face_at(at);
  if (!arm || arm->at != at) return {' ', face, ' '};
  using State = ArmMark::State;
  if (arm->state == State::hovering) return painted(Ink::accent, std::string{'[', face, ']'});
  if (arm->state == State::pressing) return painted(Ink::inverse, std::string{'(', face, ')'});
  return painted(Ink::bad, std::string{'!', face == Pad::outside ? 'x' : face, '!'});
}

}  // namespace

Picture draw_pad(const std::string& caption, const Pad& pad, std::optional<ArmMark> arm) {
  constexpr std::size_t drawn_width = 3UZ * (Pad::width + 2);
  const int margin = arm ? 1 : 0;
  Picture picture{caption + std::string(picture_width - caption.size(), ' ')};
  for (int row = -margin; row < pad.height() + margin; ++row) {
    std::string& line = picture.emplace_back();
    for (int column = -1; column <= Pad::width; ++column)
      line += draw_cell(pad, {row, column}, arm);
    line.append(picture_width - drawn_width, ' ');
  }
  return picture;
}

Picture arrange(const std::vector<Picture>& pictures, std::size_t columns) {
  const std::size_t across = std::max(1UZ, columns / picture_width);
  Picture all;
  for (std::size_t first = 0; first < pictures.size(); first += across) {
    const std::size_t top = all.size();
    for (std::size_t i = first; i < std::min(first + across, pictures.size()); ++i) {
      // The door's pad is the tallest and comes first, so no shorter picture leaves a hole.
      all.resize(std::max(all.size(), top + pictures[i].size()));
      for (std::size_t row = 0; row < pictures[i].size(); ++row) all[top + row] += pictures[i][row];
    }
  }
  for (std::string& line : all) line.erase(line.find_last_not_of(' ') + 1);
  return all;
}

}  // namespace keypad::cli
