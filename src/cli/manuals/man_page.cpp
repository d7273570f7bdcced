#include "cli/manuals/manuals.hpp"

namespace keypad::cli {
namespace {

/// Keeps hyphens, quotes and carets as the ASCII that a reader can paste.
std::string roff(std::string_view text) {
  return replaced(replaced(replaced(text, "-", "\\-"), "'", "\\(aq"), "^", "\\(ha");
}

std::string entry(std::string_view term, std::string_view meaning) {
  return formatted(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

std::string describe(const Command& command) {
  std::string text = roff(command.summary) + '\n';
  for (const Option& option : command.options) text += entry(spelled(option), option.help);
  return text;
}

}  // namespace

std::string man_page() {
  std::string page = ".TH KEYPAD\\-SOLVE 1 \"\" \"keypad\\-solve " KEYPAD_VERSION
                     "\"\n.SH NAME\nkeypad\\-solve \\- solve and debug Advent of Code 2024 day 21\n"
                     ".SH SYNOPSIS\n.nf\n" +
                     roff(synopsis(solve_command)) + '\n';
  for (const Command* const command : subcommands) page += roff(synopsis(*command)) + '\n';

  page += ".fi\n.SH DESCRIPTION\n" + describe(solve_command);
  for (const Option& option : {help_option, version_option})
    page += entry(option.name, option.help);
  page += ".SH COMMANDS\n";
  for (const Command* const command : subcommands) {
    page += ".SS " + roff(synopsis(*command)) + '\n' + describe(*command);
  }
  page += ".SH EXAMPLES\n";
  for (const Command* const command : commands) {
    for (const Example& example : command->examples) page += entry(example.line, example.purpose);
  }
  return page + ".SH EXIT STATUS\n" + roff(exit_statuses) + "\n.SH ENVIRONMENT\n" +
         entry("NO_COLOR", "If it is not empty, there is no colour even on a terminal") +
         entry("COLUMNS", "The width for explain when its output is not a terminal") +
         entry("TMPDIR", "Where judge makes its scratch folder");
}

}  // namespace keypad::cli
