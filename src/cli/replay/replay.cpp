#include <array>

#include "cli/display/output.hpp"
#include "cli/input.hpp"
#include "cli/options.hpp"
#include "cli/replay/report.hpp"
#include "cli/replay/watch.hpp"
#include "core/limits.hpp"
#include "keys/sequence_reader.hpp"

namespace keypad::cli {
namespace {

constexpr Option watch_option{"--watch", "", "Animate every pad and arm in the terminal"};
constexpr Option speed_option{"--speed", "RATE", "Presses a second for --watch (default 4)"};
constexpr std::array options{one_count_option, watch_option, speed_option};

constexpr std::array examples{
    Example{"echo '029A: <A^A>^^AvvvA' | keypad-solve replay --robots 0", "Check one sequence"},
    Example{"keypad-solve keys 379A | keypad-solve replay --watch --speed 8", "See the arms move"},
};

Status run(const Arguments& arguments, Output& output) {
  const Robots robots = one_count(arguments, replay_command, limits::simulated_robots);
  std::optional<Watch> watch;
  if (arguments.has(watch_option)) {
    watch.emplace(robots, positive_amount(arguments, speed_option, 1'000'000, 4), output);
  } else if (arguments.has(speed_option)) {
    throw Error("--speed applies only to --watch");
  }

  InputFile file(input_paths(replay_command, arguments).front(), &output);
  Cursor cursor(file);
  SequenceReader reader(cursor);
  const auto next_keys = [&] { return reader.next_keys(Replay::batch_size(robots)); };

  Status status = Status::success;
  while (const std::optional<std::string> label = reader.next_sequence()) {
    Replay replay(robots, *label);
    if (watch) {
      std::string received;
      for (auto keys = next_keys(); !keys.empty(); keys = next_keys()) {
        received += watch->play(replay, keys);
      }
      watch->finish();
      output.write(received);
    } else {
      for (auto keys = next_keys(); !keys.empty(); keys = next_keys()) {
        output.write(replay.press(keys));
      }
    }
    const Verdict verdict = replay.verdict();
    output.write('\n' + describe(verdict, robots, *label));
    if (!verdict.is_shortest()) status = Status::mismatch;
  }
  return status;
}

}  // namespace

constinit const Command replay_command{
    "replay",
    "Run key sequences through a strict simulator, and say whether each is legal and shortest.",
    {"[FILE]", Operands::Kind::paths, 0, 1},
    options,
    examples,
    run};

}  // namespace keypad::cli
