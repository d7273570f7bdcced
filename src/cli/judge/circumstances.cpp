// Each sentence rests on a run, or on a file that was read.
#include "cli/judge/report.hpp"

namespace keypad::cli {
namespace {

using judge::Exam;
using judge::Path;

std::string listed(std::vector<Path> paths, const Exam& exam) {
  constexpr std::size_t most = 5;
  std::ranges::sort(paths);
  const auto name = [&](const Path& path) { return exam.brief().project.name_of(path); };
  return joined(up_to(most, paths), ", ", name) +
         (paths.size() > most ? formatted(" and {} more", paths.size() - most) : "");
}

std::string what_was_arranged(const Exam& exam) {
  const judge::Judgement& known = exam.judgement();
  const judge::Channel& channel = known.channel;
  if (known.record.runs.empty() || known.own_fault) return "";
  if (const std::vector<Path> files = exam.runner().files_for(channel); !files.empty()) {
    return formatted(
        "In a private copy of the project, {} were swapped in {}{}.",
        channel.swap == judge::Channel::Swap::example ? "the example's codes" : "the codes",
        listed(files, exam),
        channel.swaps_answers ? ", and so were the answers that it asserts" : "");
  }
  const std::string form = std::string(channel.line_end == "\n" ? "" : ", with CRLF line ends") +
                           (channel.ends_last_line ? "" : ", with no final newline");
  if (const std::optional<Path>& path = exam.brief().input_path) {
    return formatted("In a private copy of the project, the codes were written to {}{}.",
                     exam.brief().project.name_of(*path), form);
  }
  return form.empty() ? "" : "It was given its codes" + form.substr(1) + '.';
}

/// The right total for the user's own codes stays secret.
std::string describe(const judge::OwnTotal& total, const Exam& exam) {
  const std::string codes =
      total.is_example
          ? "the example"
          : "the codes in " + listed(exam.runner().files_for(
                                         {judge::Channel::Swap::own_codes, "", true, total.codes}),
                                     exam);
  const std::string robots = to_string(exam.brief().parts[total.part]);
  if (total.is_right)
    return formatted("As it stands, it printed the right total for {} with {}.", codes, robots);
  if (total.fault)
    return formatted("It printed {}, which is {} for {} with {}.", total.number,
                     total.fault->direction, codes, robots);
  return formatted("It printed {}, which is not the right total for {} with {}, if it read those.",
                   total.number, codes, robots);
}

std::string for_a_solver_out_of_reach(const Exam& exam) {
  const judge::Judgement& known = exam.judgement();
  const judge::Copy& copy = exam.runner().copy();
  if (!copy.too_large.empty())
    return formatted(
        "It names {}, outside the project, which is too large to bring along. Give --project .. to "
        "take it in.",
        listed(copy.too_large, exam));
  if (!copy.left_out.empty()) {
    return formatted(
        "The copy holds up to {} files and {} MiB, and only what can be read. It left out {}. If "
        "the solver needs that, give a smaller --project.",
        with_commas(judge::Copy::most_files), judge::Copy::most_bytes >> 20,
        listed(copy.left_out, exam));
  }
  const auto is_own_and_right = [](const judge::OwnTotal& total) {
    return total.is_right && !total.is_example;
  };
  const bool has_worked = known.own_run->ended_well();
  if (!exam.brief().input_path && !exam.brief().has_placeholder() &&
      exam.runner().own_sets().empty()) {
    return formatted(
        "Codes on standard input led to no total, and no input of yours was found under {}. If it "
        "reads a file, name that with --input-path, or put \"{{}}\" where the command takes its "
        "name.",
        exam.brief().project.root);
  }
  if (!has_worked)
    return "It fails as it stands too, with nothing swapped. Check that the command works by "
           "itself in this folder.";
  const auto is_unchanged = [&](const judge::Run& run) {
    return run.process.output == known.own_run->process.output;
  };
  if (known.own_run->numbers.empty() || !std::ranges::all_of(known.record.runs, is_unchanged))
    return "Have it print its total after 'Part 1:' or 'Part 2:'.";
  if (std::ranges::any_of(known.own_totals, is_own_and_right))
    return "So it has those codes from somewhere else. If that is an earlier build, make the build "
           "a part of the command.";
  return "Have it read its codes from one of those files, or from standard input, and print their "
         "total.";
}

bool prints_rounded(const judge::Record& record) {
  const judge::Run& run = record.runs.front();
  return std::ranges::any_of(run.rights, [&](const Integer& right) {
    return !run.printed(right) && run.printed_about(right);
  });
}

std::string next_step(const Exam& exam) {
  const judge::Judgement& known = exam.judgement();
  if (known.own_run->timed_out()) {
    return "The usual cause is building the keys, or a recursion with no memo: count presses, with "
           "a memo on (from, to, depth). If it only needs longer, allow that with --timeout "
           "SECONDS.";
  }
  if (known.verdict == judge::Verdict::slow)
    return "If it only needs longer, allow that with --timeout SECONDS.";
  if (known.verdict != judge::Verdict::untested) return "";
  if (known.doubt == judge::Judgement::Doubt::own_answers)
    return "It asserts on the total for its own codes, and stops there on any others. Have it "
           "print each total before it asserts.";
  if (known.doubt == judge::Judgement::Doubt::own_values) {
    return "No known mistake gives its other totals, so it may hold something that goes with its "
           "own codes, such as their values or their lengths. Have it work all that out from the "
           "codes.";
  }
  const judge::Places& places = known.record.places;
  if (!known.record.has_a_total()) return for_a_solver_out_of_reach(exam);
  if (known.record.has_every_total())
    return "Have it print its total whether or not its test passes.";
  std::vector<std::string> found;
  for (std::size_t part = 0; part < places.size(); ++part) {
    if (places[part]) found.push_back(std::to_string(exam.brief().parts[part].count));
  }
  return formatted("If it solves no more than that, say so with --robots {}.", joined(found, ","));
}

}  // namespace

std::string describe_circumstances(const Exam& exam) {
  const judge::Judgement& known = exam.judgement();
  std::vector<std::string> sentences{what_was_arranged(exam)};
  if (known.verdict == judge::Verdict::right && known.record.tests_its_answers)
    sentences.emplace_back(
        "Its exit status is not held against it: its tests hold its own answers, and so fail on "
        "other codes.");
  if (known.verdict == judge::Verdict::right && prints_rounded(known.record))
    sentences.emplace_back(
        "It prints a total rounded, so only those digits were checked. Print it as an integer.");
  const bool rests_on_own_run = known.own_fault || !known.record.has_a_total() ||
                                known.doubt != judge::Judgement::Doubt::none;
  for (const judge::OwnTotal& total : known.own_totals) {
    const bool is_a_guess = known.own_fault && !total.is_right && !total.fault;
    if (rests_on_own_run && !is_a_guess &&
        (!total.is_right || !total.is_example || known.own_totals.size() == 1))
      sentences.push_back(describe(total, exam));
  }
  sentences.push_back(next_step(exam));
  std::erase(sentences, "");
  return joined(sentences, "", [](const std::string& text) { return paragraph(text); });
}

}  // namespace keypad::cli
