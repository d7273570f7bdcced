#include "cli/command.hpp"
#include "input/code_reader.hpp"
#include "keypad/sequence.hpp"

namespace keypad::cli {
namespace {

constexpr Word longest_unforced = 100'000'000;

constexpr Option limit_option{"--limit", "K",
                              "Print up to K different shortest sequences (default 1)"};
constexpr Option force_option{"--force", "", "Print even a sequence of over 100,000,000 presses"};

Word sequences_wanted(const Arguments& arguments) {
  const Integer limit = parse_count(arguments.value(limit_option).value_or("1"), limit_option.name);
  if (limit < 1) throw Error("--limit must be 1 or more");
  return fits_word(limit) ? to_word(limit) : ~Word{0};  // no run could print more
}

Status run_keys(const Arguments& arguments) {
  const Code code = read_lone_code(arguments.operands.front());
  const Robots robots = arguments.one_count(limits::simulated_robots).value_or(part_1);
  const Word wanted = sequences_wanted(arguments);
  const Integer length = presses(code, robots);
  if (length > to_integer(longest_unforced) && !arguments.has(force_option))
    fail("this sequence has {} presses, {}; add --force to print it all the same", length,
         limits::past(longest_unforced, "presses"));

  // Never freed: a pipe may still hold its pages when this process ends.
  static const auto* const sequences = new ShortestSequences(code, robots);
  const Word count = std::min(wanted, sequences->count());
  const double scale = 1 / (length.get_d() * static_cast<double>(count));
  Word written = 0;
  const ShortestSequences::Sink sink = [&](std::string_view keys) {
    output::write_immortal(keys);
    written += keys.size();
    progress::report(static_cast<double>(written) * scale);
  };

  progress::begin("writing keys");
  for (Word number = 0; number < count; ++number) {
    sequences->write(number, sink);
    output::write("\n");
  }
  return Status::success;
}

}  // namespace

const Command keys_command{
    "keys",
    "Print a shortest sequence for the person to type.",
    {"CODE", Operands::Kind::code, 1, 1},
    {one_count_option, limit_option, force_option},
    {{"keypad-solve keys 029A --robots 0 --limit 10", "All three shortest sequences"},
     {"keypad-solve keys 029A --robots 25 --force | head -c 100", "The start of 82 GB"}},
    run_keys};

}  // namespace keypad::cli
