#include "cli/replay/replay.hpp"
#include "cli/input.hpp"
#include "evidence/paste.hpp"
#include "evidence/table.hpp"

namespace keypad::cli {
namespace {

constexpr Option watch_option{"--watch", "", "Animate every pad and arm in the terminal"};
constexpr Option speed_option{"--speed", "RATE", "Presses a second for --watch (default 4)"};

/// So much of an input is looked through for a table and for comments, before it streams.
constexpr std::size_t head_bytes = 256UZ << 10;

/// Most sequences are fine, and that is quicker to see than what is wrong with one.
bool is_plainly_fine(const Entry& entry, const Chain& arms) {
  const std::string& typed = arms.last_typed();
  return arms.ends_a_code() && !arms.panic() && arms.robots() <= Prices::deepest_table &&
         entry.start() == Key::activate && is_whole_code(typed) &&
         arms.pressed_by(door_layer) == typed && (entry.label.empty() || entry.label == typed) &&
         Prices::from_table(arms.robots()).presses_in_a_word(Code::parse(typed)) == arms.presses();
}

std::optional<Watch> watch_for(const Arguments& arguments, Robots robots) {
  if (arguments.has(watch_option))
    return std::optional<Watch>(std::in_place, robots,
                                arguments.amount(speed_option, 1'000'000).value_or(4));
  if (arguments.has(speed_option)) throw Error("--speed applies only to --watch");
  return std::nullopt;
}

/// Keys with no label that type no code at any count may be anything.
bool is_understood(const Entry& entry) {
  if (!entry.label.empty() || entry.layers.size() > 1 || entry.layers[0].goes_on) return true;
  const std::optional<Typing> typing = typing_of(entry.layers[0].keys);
  return typing && typing->is_code();
}

/// Plays the entries of one paste, and writes a report on each.
class Player {
 public:
  Player(Cursor& cursor, const Arguments& arguments)
      : given_(arguments.one_count(limits::simulated_robots).value_or(part_1)),
        has_count_(arguments.has(one_count_option)),
        watch_(watch_for(arguments, given_)),
        reader_(cursor, given_) {}

  /// Nothing if there are no keys. `cause` says whether there were codes.
  std::optional<Status> play_all(Error::Cause& cause) {
    std::optional<Status> worst;
    for (Entry entry; reader_.next(entry); cause = Error::Cause::codes_for_keys) {
      if (entry.layers.empty()) continue;
      const Status status = play(entry);
      if (!worst || (worst != Status::mismatch && status != Status::success)) worst = status;
    }
    return worst;
  }

 private:
  Status play(const Entry& entry) {
    const Robots robots = has_count_ ? given_ : entry.own_depth().value_or(given_);
    const Sequence& outer = entry.layers.front();
    const bool is_alone = entry.line == 1 && entry.label.empty() && entry.layers.size() == 1 &&
                          (outer.goes_on || reader_.is_at_end());
    const bool is_guessed = !has_count_ && !is_alone;
    if (!entry.is_directional()) play_loosely(entry, robots);
    if (entry.is_directional() || (loose_.panic() && is_guessed && !is_understood(entry))) {
      output::write(describe_unknown_form(entry));
      return Status::error;
    }

    std::optional<Verdict> verdict;
    if (watch_ || outer.goes_on || !is_plainly_fine(entry, loose_)) {
      verdict = play_strictly(entry);
    } else {
      output::write(loose_.last_typed());
    }
    output::write("\n");
    const bool layers_fit = (is_alone && reader_.is_at_end()) || write_heading(entry);
    if (!verdict || verdict->is_shortest()) {
      write_success(verdict ? verdict->presses : outer.keys.size(), robots);
      return layers_fit ? Status::success : Status::mismatch;
    }
    output::write(
        describe_faults(*verdict, entry, outer.goes_on ? reader_.streamed() : loose_, strict_));
    output::write(describe_guesses(entry, is_guessed ? std::optional(robots) : std::nullopt));
    return Status::mismatch;
  }

  void play_loosely(const Entry& entry, Robots robots) {
    // The simulators are used again, since making them takes longer than a code.
    if (robots != loose_.robots()) {
      loose_ = Chain(robots, Chain::Gap::crossable);
      strict_ = Replay(robots, "");
    }
    loose_.restart(entry.start());
    const std::string_view keys = entry.layers.front().keys;
    const std::size_t batch = Replay::batch_size(robots);
    for (std::size_t at = 0; at < keys.size() && !entry.layers.front().goes_on; at += batch)
      loose_.press(keys.substr(at, batch));
  }

  /// Writes what the door receives, as it comes.
  Verdict play_strictly(const Entry& entry) {
    strict_.restart(entry.label, entry.start());
    const std::size_t batch = Replay::batch_size(loose_.robots());
    const Sequence& sequence = entry.layers.front();
    std::string received;
    for (std::string_view keys = sequence.keys; !keys.empty();) {
      if (watch_) {
        received += watch_->play(strict_, keys.substr(0, batch));
      } else {
        output::write(strict_.press(keys.substr(0, batch)));
      }
      keys.remove_prefix(std::min(batch, keys.size()));
      if (keys.empty() && sequence.goes_on) keys = reader_.more_keys();
    }
    if (watch_) watch_->finish();
    output::write(received);
    return strict_.verdict();
  }

  Robots given_;
  bool has_count_;
  std::optional<Watch> watch_;
  PasteReader reader_;
  Chain loose_{given_, Chain::Gap::crossable};
  Replay strict_{given_, ""};
};

bool comments_hold_keys(std::string_view text) try {
  const std::string comments = uncommented(text, false);
  Cursor cursor(comments);
  PasteReader reader(cursor, part_1);
  for (Entry entry; reader.next(entry);) {
    if (!entry.layers.empty() && entry.layers[0].keys.size() > 2) return true;
  }
  return false;
} catch (const Error&) {
  return false;
}

Status run_replay(const Arguments& arguments) {
  InputFile file(input_paths(arguments).front(), [&] { output::flush(); });
  Cursor cursor(file);
  const std::string head(cursor.head(head_bytes));
  if (!read_table(head, file.name()).entries.empty())
    fail("{}: this is a table of routes; 'keypad-solve diagnose' reads those",
         escaped(file.name()));

  Error::Cause cause = Error::Cause::other;
  const bool is_a_program = is_source_code(head);
  if (is_a_program && paste_if_any(uncommented(head, false), "", {}).lengths_by_code.empty())
    fail("{}: this is source code; give replay the keys that it prints", escaped(file.name()));
  std::optional<Status> status;
  if (!is_a_program) status = Player(cursor, arguments).play_all(cause);
  if (status && comments_hold_keys(head)) {
    output::write(paragraph("The keys in its comments were left, since there are others."));
  } else if (!status && head.size() < head_bytes) {
    const std::string opened = uncommented(head, !is_a_program);
    Cursor comments(opened, file.name());
    status = Player(comments, arguments).play_all(cause);
  }
  if (!status)
    throw Error(escaped(file.name()) + ": no keys found; a sequence is made of < > ^ v A", cause);
  return *status;
}

}  // namespace

const Command replay_command{
    "replay",
    "Run key sequences through a strict simulator, and say whether each is legal and shortest.",
    {"[FILE]", Operands::Kind::paths, 0, 1},
    {one_count_option, watch_option, speed_option},
    {{"echo '029A: <A^A>^^AvvvA' | keypad-solve replay --robots 0", "Check one sequence"},
     {"./solver | keypad-solve replay", "Check all the keys that a solver prints"},
     {"keypad-solve keys 379A | keypad-solve replay --watch --speed 8", "See the arms move"}},
    run_replay};

}  // namespace keypad::cli
