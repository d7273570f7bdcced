#include "cli/replay/replay.hpp"

#include <thread>

#include "cli/display/progress.hpp"

namespace keypad::cli {
namespace {

constexpr std::string_view hide_cursor = "\x1b[?25l";
constexpr const char* restore_terminal = "\x1b[0m\x1b[?25h";
constexpr std::size_t caption_width = 20;

ArmMark mark_arm(const Chain& chain, Layer layer) {
  const std::optional<Panic>& panic = chain.panic();
  if (panic && panic->layer == layer) {
    return {step(chain.arm(layer), panic->arrow), ArmMark::State::panicking};
  }
  const std::string_view pressed = chain.pressed_by(layer);
  if (pressed.empty()) return {chain.arm(layer), ArmMark::State::hovering};
  return {pad_of(layer).position_of(Key{pressed.back()}), ArmMark::State::pressing};
}

}  // namespace

Watch::Watch(Robots robots, double presses_per_second)
    : pause_(1 / presses_per_second), columns_(screen().columns) {
  if (!os::takes_escapes(os::Descriptor::output)) {
    throw Error("--watch needs a terminal on standard output; leave it out for the report alone");
  }
  const std::size_t rows = frame(Chain(robots)).size() + 1;
  if (rows > screen().rows || columns_ < 2 * picture_width) {
    fail(
        "--watch: a chain of {} does not fit this terminal of {} columns and {} rows; "
        "enlarge it, or use fewer robots",
        robots, columns_, screen().rows);
  }
  os::write_when_interrupted(restore_terminal);
}

Watch::~Watch() { os::write_quietly(os::Descriptor::output, restore_terminal); }

std::string Watch::play(Replay& replay, std::string_view keys) {
  progress::end();
  if (drawn_rows_ == 0) show(replay.chain());
  std::string received;
  for (; !keys.empty() && !replay.chain().panic(); keys.remove_prefix(1)) {
    std::this_thread::sleep_for(pause_);
    const std::string_view typed = replay.press(keys.substr(0, 1));
    received += typed;
    const std::size_t room = columns_ - caption_width - 1;
    append_and_keep_last(door_keys_, typed, room);
    append_and_keep_last(person_keys_, keys.substr(0, 1), room);
    show(replay.chain());
  }
  replay.press(keys);
  return received;
}

void Watch::finish() {
  drawn_rows_ = 0;
  person_keys_.clear();
  door_keys_.clear();
  output::write("\n");
}

Picture Watch::frame(const Chain& chain) const {
  std::vector<Picture> pads;
  for (Layer layer = door_layer; layer <= person_layer(chain.robots()); ++layer) {
    pads.push_back(draw_pad(formatted("{:^15}", layer_name(layer, chain.robots())), pad_of(layer),
                            mark_arm(chain, layer)));
  }
  Picture lines = arrange(pads, columns_);
  const auto add = [&](std::string_view caption, std::string_view keys) {
    lines.push_back(formatted("{:<{}}{}", caption, caption_width, keys));
  };
  add(formatted("press {}", chain.presses()), person_keys_);
  add("the door received", door_keys_);
  lines.push_back(painted(Ink::faint, "[ ] hovering  ( ) pressing  ! ! panic"));
  return lines;
}

void Watch::show(const Chain& chain) {
  output::write(hide_cursor);
  if (drawn_rows_ > 0) output::write(formatted("\r\x1b[{}A", drawn_rows_));
  const Picture lines = frame(chain);
  for (const std::string& line : lines) output::write(line + "\x1b[K\n");
  drawn_rows_ = lines.size();
  output::flush();
}

}  // namespace keypad::cli
