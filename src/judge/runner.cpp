#include "judge/runner.hpp"

namespace keypad::judge {
namespace {

using Swap = Channel::Swap;

constexpr std::string_view placeholder = "{}";

[[noreturn]] void cannot_start(const std::string& program, const std::string& reason) {
  fail("cannot start {}: {}", quote(program), reason);
}

/// A shell would run these, or say something obscure about them.
void refuse_broken_script(const std::string& program, const Path& file) {
  const std::string head = head_of(file, 256);
  if (head.empty() || head.contains('\0') || os::is_batch_file(file)) return;
  const std::string advice = "or name the program that runs it, as in 'python3 FILE'";
  if (!os::starts_scripts()) {
    cannot_start(program, "it is a script; name the program that runs it, as in 'python FILE'");
  }
  if (!head.starts_with("#!"))
    cannot_start(program, "it is a script with no #! line; add one, " + advice);
  if (head.substr(0, head.find('\n')).ends_with('\r')) {
    cannot_start(program, "its #! line ends with CRLF; save it with LF line ends, " + advice);
  }
}

std::string lines_of(const Trial& trial, const Channel& channel) {
  return joined(trial, channel.line_end).append(channel.ends_last_line ? channel.line_end : "");
}

}  // namespace

bool Brief::has_placeholder() const { return joined(command, " ").contains(placeholder); }

Runner::Runner(const Brief& brief) : brief_(brief) {
  if (const std::optional<Path> file = os::find_program({brief.command, brief.project.here}))
    refuse_broken_script(brief.command.front(), *file);
  copy_ = copy_project(brief.project, brief.command, brief.input_path, scratch_.folder(),
                       [&] { throw_if_interrupted(); });
}

std::vector<Copy::Input> Runner::inputs_for(const Channel& channel) const {
  const std::optional<Path>& named = brief_.input_path;
  return filtered(copy_.inputs, [&](const Copy::Input& input) {
    return (!named || input.file == named || input.file == os::real_path(*named)) &&
           channel.swap == (input.is_example ? Swap::example : Swap::own_codes) &&
           (channel.only.empty() || channel.only == input.codes);
  });
}

std::vector<Trial> Runner::own_sets() const {
  return distinct(mapped(inputs_for({Swap::own_codes}), &Copy::Input::codes));
}

std::vector<Path> Runner::files_for(const Channel& channel) const {
  return distinct(mapped(inputs_for(channel), &Copy::Input::file));
}

bool Runner::find_answers() {
  const std::vector<Trial> sets = own_sets();
  for (const Path& file : copy_.own_texts) {
    const std::string bytes = copy_.originals.contains(file)
                                  ? copy_.originals[file]
                                  : head_of(copy_.of(file), 2 * Copy::longest_text);
    for (const Robots part : brief_.parts) {
      for (const Trial& set : up_to(4, sets)) {
        for (const Edit& place : assertions_on(bytes, total_of(set, part))) {
          answers_.emplace_back(file, place, part);
          copy_.originals.try_emplace(file, bytes);
        }
      }
    }
  }
  return !answers_.empty();
}

void Runner::lay_out(const Channel& channel, const Trial& trial) {
  std::map<Path, std::vector<Edit>> edits;
  for (const Copy::Input& input : inputs_for(channel))
    edits[input.file].append_range(swap_codes(copy_.originals[input.file], input, trial));
  for (const auto& [file, place, part] : answers_) {
    if (channel.swaps_answers)
      edits[file].emplace_back(place).text = decimal(total_of(trial, part));
  }
  for (const Path& file : std::exchange(changed_, {})) edits.try_emplace(file);
  for (const auto& [file, changes] : edits) {
    scratch_.write(copy_.of(file), edited(copy_.originals[file], changes));
    if (!changes.empty()) changed_.push_back(file);
  }
  const bool holds_codes =
      !files_for({Swap::own_codes}).empty() || !files_for({Swap::example}).empty();
  if (brief_.input_path && (!holds_codes || brief_.has_placeholder()))
    scratch_.write(copy_.of(*brief_.input_path), lines_of(trial, channel));
}

Run Runner::run(const Channel& channel, const Trial& trial, Seconds timeout,
                const os::Patience& patience) {
  os::Launch launch{copy_.command,     copy_.of(brief_.project.here),
                    copy_.environment, scratch_.folder() / "input.txt",
                    timeout,           patience};
  scratch_.write(launch.input, lines_of(trial, channel));
  lay_out(channel, trial);
  if (brief_.has_placeholder()) {
    const Path file = brief_.input_path ? copy_.of(*brief_.input_path) : launch.input;
    for (std::string& argument : launch.command)
      argument = replaced(argument, placeholder, file.string());
    launch.input.clear();
  }

  try {
    Run run(trial, supervisor_.run(launch), brief_.parts);
    errno = 0;
    if (!run.ended_well()) refuse_if_full(scratch_.folder());
    return run;
  } catch (const std::system_error& error) {
    const bool is_there =
        error.code() == std::errc::no_such_file_or_directory && os::find_program(launch);
    cannot_start(brief_.command.front(),
                 is_there ? "the interpreter that it names is missing" : error.code().message());
  } catch (const std::invalid_argument& error) {
    cannot_start(brief_.command.front(), error.what());
  }
}

}  // namespace keypad::judge
