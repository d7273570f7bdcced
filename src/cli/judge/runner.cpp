#include "cli/judge/runner.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "keypad/error.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;
using Place = Channel::Place;

constexpr std::string_view placeholder = "{}";

[[noreturn]] void cannot_start(const std::string& program, const std::string& reason) {
  throw Error("cannot start " + quote(program) + ": " + reason);
}

/// A shell would run these, or say something obscure about them.
void refuse_broken_script(const std::string& program, const fs::path& file) {
  const std::string head = head_of(file, 256);
  if (head.empty() || head.find('\0') != std::string::npos) return;
  const std::string advice = "or name the program that runs it, as in 'python3 FILE'";
  if (!os::starts_scripts()) {
    cannot_start(
        program,
        "it is a script; name the program that runs it, as in 'cmd /c FILE' or 'python FILE'");
  }
  if (!head.starts_with("#!"))
    cannot_start(program, "it is a script with no #! line; add one, " + advice);
  if (head.substr(0, head.find('\n')).ends_with('\r')) {
    cannot_start(program, "its #! line ends with CRLF; save it with LF line ends, " + advice);
  }
}

std::string lines_of(const Trial& trial, const Channel& channel) {
  std::string text;
  for (const Code code : trial) text.append(code.keys()).append(channel.line_end);
  if (!channel.ends_last_line) text.resize(text.size() - channel.line_end.size());
  return text;
}

}  // namespace

bool Brief::has_placeholder() const {
  return std::ranges::any_of(command, [](const std::string& argument) {
    return argument.find(placeholder) != std::string::npos;
  });
}

Runner::Runner(Brief brief) : brief_(std::move(brief)) {
  if (const std::optional<fs::path> file =
          os::find_program({brief_.command, brief_.project.here, {}, {}})) {
    refuse_broken_script(brief_.command.front(), *file);
  }
}

const ProjectCopy& Runner::copy() {
  if (!copy_) {
    copy_ = copy_project(brief_.project, brief_.command, brief_.input_path, scratch_.folder(),
                         [&] { throw_if_interrupted(); });
    is_changed_.resize(copy_->texts.size());
  }
  return *copy_;
}

bool Runner::is_swapped(const ProjectCopy::Text& text, const FoundInput& input, Place place) const {
  if (place == Place::input_path) {
    std::error_code error;
    const bool has_own = !std::ranges::all_of(text.inputs, &FoundInput::is_example);
    return input.is_example != has_own &&
           (text.original == brief_.input_path ||
            text.original == fs::canonical(brief_.input_path.value_or(""), error));
  }
  return place == (input.is_example ? Place::example : Place::own_codes);
}

std::vector<fs::path> Runner::files_for(Place place) {
  std::vector<fs::path> files;
  if (place == Place::in_place) return files;
  for (const ProjectCopy::Text& text : copy().texts) {
    if (std::ranges::any_of(
            text.inputs, [&](const FoundInput& input) { return is_swapped(text, input, place); })) {
      files.push_back(text.original);
    }
  }
  return files;
}

void Runner::lay_out(const Channel& channel, const Trial& trial) {
  const ProjectCopy& made = copy();
  bool swapped_any = false;
  for (std::size_t i = 0; i < made.texts.size(); ++i) {
    const ProjectCopy::Text& text = made.texts[i];
    std::string bytes = text.bytes;
    bool swapped = false;
    for (const FoundInput& input : text.inputs) {
      if (!is_swapped(text, input, channel.place)) continue;
      swap_codes(bytes, input, trial);
      swapped = swapped_any = true;
    }
    if (swapped || is_changed_[i]) scratch_.write(made.copy_of(text.original), bytes);
    is_changed_[i] = swapped;
  }
  if (channel.place == Place::input_path && brief_.input_path && !swapped_any) {
    scratch_.write(made.copy_of(*brief_.input_path), lines_of(trial, channel));
  }
}

Seconds Runner::usual_time() const {
  return times_.empty() ? Seconds{} : times_[(times_.size() - 1) / 2];
}

Seconds Runner::timeout_for(bool is_in_place) const {
  if (brief_.timeout) return *brief_.timeout;
  const Seconds generous = std::max(least_timeout, times_the_usual * usual_time());
  return has_run_[is_in_place ? 1 : 0] || has_timed_out_ ? generous
                                                         : std::max(generous, first_timeout);
}

Run Runner::run(const Channel& channel, const Trial& trial, const Trial& piped) {
  const bool is_in_place = channel.place == Place::in_place;
  os::Launch launch{brief_.command, brief_.project.here, scratch_.folder() / "input.txt",
                    timeout_for(is_in_place)};
  scratch_.write(launch.input, lines_of(piped, channel));
  if (!is_in_place) {
    lay_out(channel, trial);
    launch.command = copy().command;
    launch.folder = copy().copy_of(brief_.project.here);
  } else if (launch.folder == fs::current_path()) {
    launch.folder.clear();
  }
  if (brief_.has_placeholder()) {
    const fs::path file = channel.place == Place::input_path
                              ? copy().copy_of(brief_.input_path.value_or(""))
                              : launch.input;
    for (std::string& argument : launch.command)
      argument = replaced(argument, placeholder, file.string());
    launch.input.clear();
  }

  try {
    Run run = supervisor_.run(launch);
    has_run_[is_in_place ? 1 : 0] = true;
    has_timed_out_ = has_timed_out_ || run.end == Run::End::timed_out;
    if (run.end == Run::End::timed_out) {
      run.time = launch.timeout;
    } else {
      times_.insert(std::ranges::upper_bound(times_, run.time), run.time);
    }
    return run;
  } catch (const std::system_error& error) {
    const bool is_there =
        error.code() == std::errc::no_such_file_or_directory && os::find_program(launch);
    cannot_start(brief_.command.front(),
                 is_there ? "the interpreter that it names is missing" : error.code().message());
  }
}

}  // namespace keypad::cli
