#include "cli/judge/hints.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"

namespace keypad::cli {
namespace {

namespace fs = std::filesystem;
using Place = Channel::Place;
using Verdict = Result::Verdict;

constexpr const char* the_example = "the example";

std::string listed(const std::vector<fs::path>& paths, const Project& project, std::size_t most) {
  std::vector<std::string> names;
  for (const fs::path& path : std::span(paths).first(std::min(paths.size(), most)))
    names.push_back(project.name_of(path));
  return formatted("{}{}", joined(names, ", "),
                   paths.size() > most ? formatted(" and {} more", paths.size() - most) : "");
}

std::string what_was_arranged(Examinee& examinee) {
  Runner& runner = examinee.runner();
  const Channel& channel = examinee.channel();
  const std::vector<fs::path> files = runner.files_for(channel.place);
  if (!files.empty()) {
    return formatted("In a private copy of the project, {} were swapped in {}.",
                     channel.place == Place::example ? "the example's codes" : "the codes",
                     listed(files, runner.brief().project, 20));
  }
  const std::string form = std::string(channel.line_end == "\n" ? "" : ", with CRLF line ends") +
                           (channel.ends_last_line ? "" : ", with no final newline");
  if (const std::optional<fs::path>& path = runner.brief().input_path) {
    return formatted("In a private copy of the project, the codes were written to {}{}.",
                     runner.brief().project.name_of(*path), form);
  }
  return form.empty() ? "" : "It was given its codes" + form.substr(1) + '.';
}

/// The inputs that the project holds, by their right total for a part, and what to call each.
std::map<Integer, std::string> inputs_by_total(const ProjectCopy& copy, const Project& project,
                                               const Part& part) {
  std::map<Integer, std::string> names;
  for (const ProjectCopy::Text& text : copy.texts) {
    for (const FoundInput& input : text.inputs) {
      names.emplace(
          part.total(input.codes),
          input.is_example ? the_example : "the codes in " + project.name_of(text.original));
    }
  }
  return names;
}

/// Whether what it printed is right for codes that the project holds. The right totals stay secret.
void judge_own_totals(const Attempt& attempt, const std::map<Integer, std::string>& inputs,
                      Robots robots, std::vector<std::string>& hints) {
  std::string doubted;
  bool has_right_own = false;
  for (const auto& [total, name] : inputs) {
    const Integer& right = total;
    if (attempt.printed(right)) {
      has_right_own = has_right_own || name != the_example;
      hints.push_back(
          formatted("It printed the right total for {} with {}.", name, to_string(robots)));
    }
    const auto near = std::ranges::find_if(attempt.numbers, [&](const auto& entry) {
      const Integer& number = entry.second.value;
      return number < 2 * right && right < 2 * number && !inputs.contains(number);
    });
    if (near == attempt.numbers.end() || (name == the_example && inputs.size() > 1)) continue;
    doubted = formatted("It printed {}, which is not the right total for {} with {}.",
                        decimal(near->second.value), name, to_string(robots));
  }
  if (!has_right_own) hints.push_back(doubted);
}

std::string next_step(const Result& result, Examinee& examinee) {
  Runner& runner = examinee.runner();
  const Brief& brief = runner.brief();
  const Run& run = result.failure != nullptr ? result.failure->run : result.attempts.front()->run;
  if (run.end == Run::End::timed_out) {
    return "If it only needs longer, allow that with --timeout SECONDS. If one part never ends, "
           "switch it off, and name the other with --robots.";
  }
  if (result.as_it_stands && result.as_it_stands->run.ended_well()) {
    return "It runs well on the project's own codes. It may assert on their answer, or know only "
           "the moves that they make.";
  }
  if (result.is_connected) {
    return examinee.gives_every_part()
               ? ""
               : "If it solves only one part, say which with --robots 2 or --robots 25.";
  }
  if (!brief.input_path && !brief.has_placeholder() && runner.copy().texts.empty()) {
    return formatted(
        "Standard input did not reach it, and no five codes were found to swap under {}. If it "
        "reads a file, name that with "
        "--input-path, or put {{}} where the command takes its name. If its input lies farther up, "
        "give --project.",
        escaped(brief.project.root.string()));
  }
  if (!run.ended_well()) {
    return "The cause may be in its output above. Check that the command works by itself in this "
           "folder. If it needs files from outside the project, widen that with --project.";
  }
  return "If its codes are compiled in, make the build a part of the command. If it reads a file "
         "by a full path, or from elsewhere, "
         "make the path relative and name it with --input-path.";
}

}  // namespace

std::vector<std::string> hints_for(const Result& result, Examinee& examinee) {
  std::vector<std::string> hints{what_was_arranged(examinee)};
  if (result.verdict != Verdict::right) {
    const std::optional<ProjectCopy>& copy = examinee.runner().copy_if_made();
    for (const Part& part : examinee.parts()) {
      if (!copy || (result.is_connected && !result.as_it_stands)) break;
      judge_own_totals(result.as_it_stands ? *result.as_it_stands : *result.failure,
                       inputs_by_total(*copy, examinee.runner().brief().project, part), part.robots,
                       hints);
    }
    if (result.verdict != Verdict::wrong && examinee.channel().place != Place::in_place && copy &&
        !copy->left_out.empty()) {
      hints.push_back(
          formatted("The copy holds up to {} files and {} MiB, and only what can be read. It "
                    "left out {}. A smaller --project may help.",
                    with_commas(ProjectCopy::most_files), ProjectCopy::most_bytes >> 20,
                    listed(copy->left_out, examinee.runner().brief().project, 5)));
    }
    hints.push_back(next_step(result, examinee));
  }
  std::erase(hints, "");
  return hints;
}

}  // namespace keypad::cli
