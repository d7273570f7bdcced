#include <array>

#include "cli/display/output.hpp"
#include "cli/input.hpp"
#include "cli/options.hpp"
#include "cli/replay/report.hpp"
#include "cli/replay/watch.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "keypad/solve.hpp"

namespace keypad::cli {
namespace {

constexpr Option watch_option{"--watch", "", "Animate every pad and arm in the terminal"};
constexpr Option speed_option{"--speed", "RATE", "Presses a second for --watch (default 4)"};
constexpr std::array options{one_count_option, watch_option, speed_option};

constexpr std::array examples{
    Example{"echo '029A: <A^A>^^AvvvA' | keypad-solve replay --robots 0", "Check one sequence"},
    Example{"./solver | keypad-solve replay", "Check all the keys that a solver prints"},
    Example{"keypad-solve keys 379A | keypad-solve replay --watch --speed 8", "See the arms move"},
};

/// Most sequences are fine, and that is quicker to see than what is wrong with one.
class QuickCheck {
 public:
  explicit QuickCheck(Robots robots) : robots_(robots), arms_(robots) {
    if (robots.count <= Prices::deepest_table.count) prices_ = Prices::from_table(robots);
  }

  /// What the door received, if the entry is a shortest sequence for one code.
  std::optional<std::string_view> passes(const Entry& entry, Robots robots) {
    const Sequence& sequence = entry.layers.front();
    if (robots != robots_ || !prices_ || sequence.goes_on) return std::nullopt;
    arms_.reset();
    arms_.press(sequence.keys);
    const std::string& typed = arms_.typed();
    const bool is_fine =
        arms_.ends_a_code() && !arms_.has_crossed() && typed.size() < LooseChain::most_typed &&
        typed.find('A') == typed.size() - 1 && (entry.label.empty() || entry.label == typed) &&
        prices_->presses_in_a_word(Code::parse(typed)) == sequence.keys.size();
    return is_fine ? std::optional<std::string_view>(typed) : std::nullopt;
  }

 private:
  Robots robots_;
  LooseChain arms_;
  std::optional<Prices> prices_;
};

/// Writes what the door receives, as it comes.
Verdict play(const Entry& entry, Robots robots, PasteReader& reader, std::optional<Watch>& watch,
             Output& output) {
  Replay replay(robots, entry.label);
  const std::size_t batch = Replay::batch_size(robots);
  const Sequence& sequence = entry.layers.front();
  std::string received;
  for (std::string_view keys = sequence.keys; !keys.empty();) {
    if (watch) {
      received += watch->play(replay, keys.substr(0, batch));
    } else {
      output.write(replay.press(keys.substr(0, batch)));
    }
    keys.remove_prefix(std::min(batch, keys.size()));
    if (keys.empty() && sequence.goes_on) keys = reader.more_keys();
  }
  if (watch) watch->finish();
  output.write(received);
  return replay.verdict();
}

std::optional<Watch> watch_for(const Arguments& arguments, Robots robots, Output& output) {
  if (arguments.has(watch_option))
    return std::optional<Watch>(std::in_place, robots,
                                positive_amount(arguments, speed_option, 1'000'000, 4), output);
  if (arguments.has(speed_option)) throw Error("--speed applies only to --watch");
  return std::nullopt;
}

/// What follows the door's line. There is no verdict for a sequence that passed the quick check.
bool write_report(const Entry& entry, Robots robots, const std::optional<Verdict>& verdict,
                  const PasteReader& reader, Output& output) {
  const bool is_alone =
      entry.line == 1 && entry.label.empty() && entry.layers.size() == 1 && reader.is_at_end();
  output.write("\n");
  const bool layers_fit = is_alone || write_heading(entry, output);
  if (verdict && !verdict->is_shortest()) {
    output.write(describe_faults(*verdict, robots, entry, reader));
    return false;
  }
  write_success(verdict ? verdict->presses : entry.layers.front().keys.size(), robots, output);
  return layers_fit;
}

Status run(const Arguments& arguments, Output& output) {
  const Robots given = one_count(arguments, replay_command, limits::simulated_robots);
  const bool has_count = arguments.has(one_count_option);
  std::optional<Watch> watch = watch_for(arguments, given, output);

  InputFile file(input_paths(replay_command, arguments).front(), [&] { output.flush(); });
  Cursor cursor(file);
  PasteReader reader(cursor, given);
  QuickCheck quick(given);
  std::optional<Status> status;
  Error::Cause cause = Error::Cause::other;
  for (Entry entry; reader.next(entry); cause = Error::Cause::codes_for_keys) {
    if (entry.layers.empty()) continue;
    const Robots robots = has_count || entry.layers.size() == 1 ? given : entry.own_depth();
    std::optional<Verdict> verdict;
    if (const std::optional<std::string_view> typed =
            watch ? std::nullopt : quick.passes(entry, robots)) {
      output.write(*typed);
    } else {
      verdict = play(entry, robots, reader, watch, output);
    }
    status = write_report(entry, robots, verdict, reader, output) ? status.value_or(Status::success)
                                                                  : Status::mismatch;
  }
  if (!status)
    throw Error(escaped(file.name()) + ": no keys found; a sequence is made of < > ^ v A", cause);
  return *status;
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
