#include "judge/runner.hpp"

namespace keypad::judge {
namespace {

using Swap = Channel::Swap;

constexpr std::string_view placeholder = "{}";

[[noreturn]] void cannot_start(const std::string& program, const std::string& reason) {
  throw Error("cannot start " + quote(program) + ": " + reason);
}

/// A shell would run these, or say something obscure about them.
void refuse_broken_script(const std::string& program, const Path& file) {
  const std::string head = head_of(file, 256);
  if (head.empty() || includes(head, '\0') || os::is_batch_file(file)) return;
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

bool Brief::has_placeholder() const { return includes(joined(command, " "), placeholder); }

Runner::Runner(const Brief& brief) : brief_(brief) {
  if (const std::optional<Path> file = os::find_program({brief.command, brief.project.here}))
    refuse_broken_script(brief.command.front(), *file);
  copy_ = copy_project(brief.project, brief.command, brief.input_path, scratch_.folder(),
                       [&] { throw_if_interrupted(); });
}

bool Runner::is_swapped(const Copy::Text& text, const FoundInput& input,
                        const Channel& channel) const {
  if (brief_.input_path && text.original != brief_.input_path &&
      text.original != os::real_path(*brief_.input_path))
    return false;
  return channel.swap == (input.is_example ? Swap::example : Swap::own_codes) &&
         (channel.only.empty() || channel.only == input.codes);
}

std::vector<Trial> Runner::own_sets() const {
  std::vector<Trial> sets;
  for (const Copy::Text& text : copy_.texts) {
    for (const FoundInput& input : text.inputs) {
      if (is_swapped(text, input, {Swap::own_codes}) && !contains(sets, input.codes))
        sets.push_back(input.codes);
    }
  }
  return sets;
}

std::vector<Path> Runner::files_for(const Channel& channel) const {
  std::vector<Path> files;
  for (const Copy::Text& text : copy_.texts) {
    if (std::ranges::any_of(
            text.inputs, [&](const FoundInput& input) { return is_swapped(text, input, channel); }))
      files.push_back(text.original);
  }
  return files;
}

bool Runner::find_answers() {
  const std::vector<Trial> sets = own_sets();
  for (const Path& path : copy_.own_texts) {
    const auto known = std::ranges::find(copy_.texts, path, &Copy::Text::original);
    const std::string bytes =
        known != copy_.texts.end() ? known->bytes : head_of(copy_.of(path), 2 * Copy::longest_text);
    for (std::size_t part = 0; part < brief_.parts.size(); ++part) {
      for (const Trial& set : up_to(4, sets)) {
        for (const Edit& place : assertions_on(bytes, total_of(set, brief_.parts[part])))
          answers_.emplace(path, std::pair(part, place));
      }
    }
    if (answers_.contains(path) && known == copy_.texts.end())
      copy_.texts.push_back({path, bytes, {}});
  }
  return !answers_.empty();
}

void Runner::lay_out(const Channel& channel, const Trial& trial) {
  for (const Copy::Text& text : copy_.texts) {
    std::vector<Edit> edits;
    for (const FoundInput& input : text.inputs) {
      if (is_swapped(text, input, channel)) append(edits, swap_codes(text.bytes, input, trial));
    }
    for (auto [answer, end] = answers_.equal_range(text.original);
         channel.swaps_answers && answer != end; ++answer)
      edits.emplace_back(answer->second.second).text =
          decimal(total_of(trial, brief_.parts[answer->second.first]));
    if (changed_.erase(text.original) > 0 || !edits.empty())
      scratch_.write(copy_.of(text.original), edited(text.bytes, edits));
    if (!edits.empty()) changed_.insert(text.original);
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
