#include "cli/diagnose/report.hpp"

namespace keypad::cli {
namespace {

using Direction = Diagnosis::Direction;

std::string verdict_line(bool is_right, const std::string& text) {
  return painted(is_right ? Ink::good : Ink::bad, paragraph(text));
}

/// At most `most` lines, the last of which says how many more there are.
std::string first_lines(const std::vector<std::string>& lines, std::size_t most) {
  if (lines.size() <= most) return joined(lines, "");
  return joined(up_to(most - 1, lines), "") + formatted("And {} more.\n", lines.size() - most + 1);
}

std::string describe(const Claim& claim) {
  constexpr std::array<std::string_view, 3> measures{"its presses", "its complexity", "the total"};
  const std::string code = claim.code();
  return verdict_line(
      !claim.is_wrong(),
      formatted("{}{}{}, read as {}, is {} for {}{}.", code, code.empty() ? "" : ": ",
                claim.numeral.is_exact() ? abridged(claim.numeral.value) : claim.text,
                measures[static_cast<std::size_t>(claim.measure)], claim.direction(), claim.robots,
                claim.is_wrong() || claim.numeral.is_exact() ? "" : ", as far as its digits go"));
}

/// Every claim if they are few. Or else the first wrong ones, and what the right ones come to.
std::string describe_claims(std::vector<Claim> claims) {
  constexpr std::size_t most_shown = 10;
  std::ranges::stable_sort(claims, {}, &Claim::robots);
  std::array<std::vector<std::string>, 2> by_verdict;
  std::vector<std::string> lines;
  std::set<std::tuple<std::string, std::size_t, Integer>> said;
  std::set<std::size_t> right_counts;
  for (const Claim& claim : claims) {
    if (!said.emplace(claim.code(), claim.robots.count, claim.observation().total).second) continue;
    by_verdict[claim.is_wrong() ? 1 : 0].push_back(lines.emplace_back(describe(claim)));
    if (!claim.is_wrong()) right_counts.insert(claim.robots.count);
  }
  if (lines.size() <= most_shown) return joined(lines, "");
  const auto& [right, wrong] = by_verdict;
  const auto spelled = [](std::size_t count) { return std::to_string(count); };
  return (right.empty()
              ? ""
              : verdict_line(true, formatted("{} right, for {} robots.",
                                             counted(right.size(), "figure is", "figures are"),
                                             joined(right_counts, ", ", spelled)))) +
         first_lines(wrong, most_shown / 2);
}

/// The fewest robots at which a claim is wrong; or else the most that any is for.
Robots count_to_diagnose(const Paste& paste) {
  const auto rank = [](const Claim& claim) {
    return std::pair(!claim.is_wrong(),
                     claim.is_wrong() ? claim.robots.count : ~claim.robots.count);
  };
  return paste.claims.empty() ? part_1 : std::ranges::min(paste.claims, {}, rank).robots;
}

std::string remarks_json(std::string_view name, const std::vector<Remark>& remarks) {
  const auto remark_json = [](const Remark& remark) {
    return formatted(R"({{"line":"{}","text":{}}})", remark.line,
                     json_string(escaped(remark.text)));
  };
  return remarks.empty() ? "" : formatted(R"(,"{}":[{}])", name, joined(remarks, ",", remark_json));
}

std::string describe_fault(const Replacement& route) {
  const std::optional<Key> end = end_of(route);
  std::string fault = route.crosses_gap() ? "crosses the gap" : "goes off the edge";
  if (is_legal(route)) fault = "costs more than the best route";
  if (end != route.move.to)
    fault = end ? formatted("ends on the wrong key, {}", *end) : "ends on no key";
  const std::optional<Robots> shows = first_shows(route);
  return verdict_line(
      false,
      formatted("{}: {} pad, {}: {} {}. It should be {}. {}", route.place, route.pad->name(),
                route.move, route.typed, fault, route.best(),
                shows ? formatted("It shows from {} on.", *shows) : "Alone it changes no total."));
}

}  // namespace

Findings findings_in(const Puzzle& puzzle, const Integer& answer, std::optional<Robots> robots) {
  const Diagnosis diagnosis = diagnose(puzzle, answer, robots);
  const bool is_right = diagnosis.direction == Direction::right;
  const bool is_one_code = puzzle.tally.code_count() == 1;
  std::string text = verdict_line(is_right, formatted("{}{} is {} for {}.", abridged(answer),
                                                      is_one_code ? ", read as the total," : "",
                                                      diagnosis.direction, diagnosis.robots));
  if (!is_one_code && !diagnosis.codes.empty()) {
    text +=
        sentence("{} alone seems {}.", joined(diagnosis.codes, " or ", &Diagnosis::WrongCode::code),
                 diagnosis.direction);
  }
  if (!is_right) text += describe_causes(diagnosis, "It is", most_report_lines - lines_in(text));
  return {is_right ? Status::success : Status::mismatch, text, to_json(diagnosis)};
}

Findings findings_in(const Paste& paste, std::optional<Robots> robots, const std::string& note) {
  const Evidence evidence = paste.evidence();
  Diagnosis diagnosis;
  diagnosis.robots = count_to_diagnose(paste);
  const std::vector<Diagnosis> all = diagnose_each_count(
      evidence, paste.faults.empty() ? diagnosis.robots : robots.value_or(part_1));
  if (!all.empty()) diagnosis = all.front();
  diagnosis.codes = paste.wrong_codes();
  const Claim* const wrong = first_that(paste.claims, &Claim::is_wrong);
  if (diagnosis.direction == Direction::right && wrong != nullptr)
    diagnosis.direction = wrong->direction();

  const auto flaws = mapped(paste.flaws, [](const Remark& flaw) {
    return verdict_line(false, formatted("Line {}: {}", flaw.line, flaw.text));
  });
  std::string text = describe_claims(paste.claims) + first_lines(flaws, 3);
  const auto left = mapped(paste.left, [](const Remark& each) {
    return formatted("  line {}: {}\n", each.line, escaped(each.text));
  });
  std::string tail = note.empty() ? "" : paragraph(note);
  if (!left.empty()) {
    tail += paragraph(paste.has_faults()
                          ? "Not accounted for:"
                          : "No fault was found, but this is no all-clear. Not accounted for:") +
            first_lines(left, paste.has_faults() ? 2 : 15);
  }
  if (!all.empty()) {
    text += describe_causes(diagnosis, evidence.observations.size() == 1 ? "It is" : "They are",
                            most_report_lines - lines_in(text + tail));
  }

  const Status status = paste.has_faults() ? Status::mismatch
                        : left.empty()     ? Status::success
                                           : Status::error;
  const std::string_view verdict = status == Status::mismatch ? "unexplained"
                                   : status == Status::error  ? "unaccounted"
                                                              : "right";
  return {status, text + tail,
          to_json(diagnosis, verdict,
                  remarks_json("flaws", paste.flaws) + remarks_json("left", paste.left))};
}

Findings findings_in(const RouteTable& table) {
  const Replacements faults = table.faults();
  const std::vector<Move> missing = table.missing();
  const std::vector<std::string> lines = mapped(faults, describe_fault);
  const std::string read = counted(table.entries.size(), "entry", "entries");
  std::string text =
      faults.empty()
          ? verdict_line(
                true, formatted("All {} that were read are right. Only the table was read.", read))
          : sentence("A table of {} was read.", read) + first_lines(lines, most_report_lines - 4);
  if (!missing.empty())
    text += verdict_line(false, formatted("Missing, or not readable: {}.", joined(missing, ", ")));

  Diagnosis diagnosis;
  diagnosis.robots = part_2;
  if (!faults.empty()) diagnosis = diagnose(Evidence{{}, faults});
  const bool is_right = faults.empty() && missing.empty();
  const auto name_json = [](Move move) { return json_string(to_string(move)); };
  return {is_right ? Status::success : Status::mismatch, text,
          to_json(diagnosis, is_right ? "right" : "unexplained",
                  formatted(R"(,"entries":"{}","missing":[{}])", table.entries.size(),
                            joined(missing, ",", name_json)))};
}

}  // namespace keypad::cli
