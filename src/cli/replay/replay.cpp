#include <array>

#include "cli/display/output.hpp"
#include "cli/display/terminal.hpp"
#include "cli/input.hpp"
#include "cli/options.hpp"
#include "cli/replay/report.hpp"
#include "cli/replay/watch.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "evidence/table.hpp"
#include "keypad/solve.hpp"
#include "keys/typing.hpp"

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

/// So much of an input is looked through for a table and for comments, before it streams.
constexpr std::size_t head_bytes = std::size_t{256} << 10;

/// Most sequences are fine, and that is quicker to see than what is wrong with one.
bool is_plainly_fine(const Entry& entry, const Chain& arms) {
  const Typing typing{{}, arms.last_typed()};
  return arms.ends_a_code() && !arms.panic() &&
         arms.robots().count <= Prices::deepest_table.count && entry.start() == Key::activate &&
         typing.is_code() && arms.pressed_by(door_layer) == typing.typed &&
         (entry.label.empty() || entry.label == typing.typed) &&
         Prices::from_table(arms.robots()).presses_in_a_word(Code::parse(typing.typed)) ==
             arms.presses();
}

/// Both simulators for one count. They are used again, since making them takes longer than a code.
struct Players {
  explicit Players(Robots robots) : loose(robots, Chain::Gap::crossable), strict(robots, "") {}

  void play_loosely(const Entry& entry) {
    loose.restart(entry.start());
    const std::string& keys = entry.layers.front().keys;
    const std::size_t batch = Replay::batch_size(loose.robots());
    for (std::size_t at = 0; at < keys.size() && !entry.layers.front().goes_on; at += batch)
      loose.press(std::string_view(keys).substr(at, batch));
  }

  Chain loose;
  Replay strict;
};

/// Writes what the door receives, as it comes.
Verdict play(const Entry& entry, Replay& replay, PasteReader& reader, std::optional<Watch>& watch,
             Output& output) {
  replay.restart(entry.label, entry.start());
  const std::size_t batch = Replay::batch_size(replay.chain().robots());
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

/// Keys with no label that type no code at any count may be anything.
bool is_understood(const Entry& entry) {
  if (!entry.label.empty() || entry.layers.size() > 1 || entry.layers[0].goes_on) return true;
  const std::optional<Typing> typing = typing_of(entry.layers[0].keys);
  return typing && typing->is_code();
}

/// Nothing if there are no keys. `cause` says whether there were codes.
std::optional<Status> replay_all(Cursor& cursor, const Arguments& arguments, Error::Cause& cause,
                                 Output& output) {
  const Robots given = one_count(arguments, replay_command, limits::simulated_robots);
  const bool has_count = arguments.has(one_count_option);
  std::optional<Watch> watch = watch_for(arguments, given, output);
  PasteReader reader(cursor, given);
  Players players(given);
  std::optional<Status> status;
  for (Entry entry; reader.next(entry); cause = Error::Cause::codes_for_keys) {
    if (entry.layers.empty()) continue;
    const Robots robots = has_count ? given : entry.own_depth().value_or(given);
    if (robots != players.loose.robots()) players = Players(robots);
    const Sequence& outer = entry.layers.front();
    const bool is_alone = entry.line == 1 && entry.label.empty() && entry.layers.size() == 1 &&
                          (outer.goes_on || reader.is_at_end());
    if (!entry.is_directional()) players.play_loosely(entry);
    if (entry.is_directional() ||
        (players.loose.panic() && !has_count && !is_alone && !is_understood(entry))) {
      output.write(describe_unknown_form(entry));
      status = status == Status::mismatch ? Status::mismatch : Status::error;
      continue;
    }

    std::optional<Verdict> verdict;
    if (watch || outer.goes_on || !is_plainly_fine(entry, players.loose)) {
      verdict = play(entry, players.strict, reader, watch, output);
    } else {
      output.write(players.loose.last_typed());
    }
    output.write("\n");
    const bool layers_fit = (is_alone && reader.is_at_end()) || write_heading(entry, output);
    const bool is_fine = !verdict || verdict->is_shortest();
    if (is_fine) {
      write_success(verdict ? verdict->presses : outer.keys.size(), robots, output);
    } else {
      output.write(describe_faults(
          *verdict, entry, outer.goes_on ? reader.streamed() : players.loose, players.strict));
      output.write(
          describe_guesses(entry, has_count || is_alone ? std::nullopt : std::optional(robots)));
    }
    status = is_fine && layers_fit ? status.value_or(Status::success) : Status::mismatch;
  }
  return status;
}

bool comments_hold_keys(std::string_view text) try {
  std::string comments;
  for (const std::string_view line : split(text, "\n"))
    comments.append(line.substr(std::min(line.find('#'), line.size()))) += '\n';
  comments = uncommented(comments);
  Cursor cursor(comments);
  PasteReader reader(cursor, part_1);
  for (Entry entry; reader.next(entry);) {
    if (!entry.layers.empty() && entry.layers[0].keys.size() > 2) return true;
  }
  return false;
} catch (const Error&) {
  return false;
}

Status run(const Arguments& arguments, Output& output) {
  InputFile file(input_paths(replay_command, arguments).front(), [&] { output.flush(); });
  Cursor cursor(file);
  const std::string head(cursor.head(head_bytes));
  if (!read_table(head, file.name()).entries.empty()) {
    throw Error(escaped(file.name()) +
                ": this is a table of routes; 'keypad-solve diagnose' reads those");
  }

  Error::Cause cause = Error::Cause::other;
  std::optional<Status> status = replay_all(cursor, arguments, cause, output);
  if (status && comments_hold_keys(head)) {
    output.write(paragraph("The keys in its comments were left, since there are others."));
  } else if (!status && head.size() < head_bytes) {
    const std::string opened = uncommented(head);
    Cursor comments(opened, file.name());
    status = replay_all(comments, arguments, cause, output);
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
