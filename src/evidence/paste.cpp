#include "evidence/paste.hpp"

namespace keypad {

Claim Claim::of(const Puzzle& puzzle, Robots robots, Measure measure) {
  return {puzzle, robots, measure,
          measure == Measure::presses ? presses(puzzle.codes()[0], robots)
                                      : total(puzzle.tally, robots)};
}

Diagnosis::Direction Claim::direction() const {
  if (numeral.is(right)) return Diagnosis::Direction::right;
  return numeral.value >= right ? Diagnosis::Direction::high : Diagnosis::Direction::low;
}

Observation Claim::observation() const {
  const Integer& number = is_wrong() ? numeral.value : right;
  return {puzzle, number * (measure == Measure::presses ? puzzle.codes()[0].value() : 1), robots};
}

bool Paste::has_faults() const {
  return !faults.empty() || !flaws.empty() || std::ranges::any_of(claims, &Claim::is_wrong);
}

std::vector<Diagnosis::WrongCode> Paste::wrong_codes(std::optional<Robots> robots) const {
  std::vector<Diagnosis::WrongCode> codes;
  for (const Claim& claim : claims) {
    if (claim.is_wrong() && claim.robots == robots.value_or(claim.robots) &&
        !claim.code().empty() && !contains(codes, claim.code(), &Diagnosis::WrongCode::code))
      codes.push_back({claim.code(), claim.direction()});
  }
  return codes;
}

Evidence Paste::evidence() const {
  // A right figure beside a wrong one for the same codes is only what was expected.
  std::set<std::pair<std::string, Robots>> wrong;
  for (const Claim& claim : claims) {
    if (claim.is_wrong()) wrong.emplace(claim.code(), claim.robots);
  }
  const bool has_wrong_code = !wrong.empty() && !wrong.rbegin()->first.empty();
  Evidence evidence{{}, faults, {}};
  if (!faults.empty()) evidence.leads.push_back(routes);
  std::set<std::tuple<std::string, Robots, Integer>> taken;
  for (const Claim& claim : claims) {
    const Observation observation = claim.observation();
    const bool is_expected =
        wrong.contains({claim.code(), claim.robots}) || (claim.code().empty() && has_wrong_code);
    if ((claim.is_wrong() ? claim.numeral.is_exact() : !is_expected) &&
        taken.emplace(claim.code(), claim.robots, observation.total).second)
      evidence.observations.push_back(observation);
  }
  return evidence;
}

Paste read_paste(const std::string& text, std::string_view name, std::optional<Robots> robots) {
  Cursor cursor(text, name);
  return read_paste(cursor, text, robots);
}

Paste paste_if_any(const std::string& text, std::string_view name,
                   std::optional<Robots> robots) try {
  return read_paste(text, name, robots);
} catch (const Error&) {
  return {};
}

Paste read_paste(Cursor& cursor, std::string_view text, std::optional<Robots> robots) {
  Paste keys;
  read_keys(cursor, robots, keys);
  Paste paste = keys;
  std::vector<Robots> counts{part_1, part_2};
  if (robots) counts.insert(counts.begin(), *robots);
  read_figures(text, counts, paste);

  // A count that is given must be met: figures for another are not right for it.
  if (robots && !contains(paste.claims, *robots, &Claim::robots))
    read_figures(text, {*robots}, paste = keys);
  return paste;
}

}  // namespace keypad
