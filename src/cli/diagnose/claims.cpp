#include "cli/diagnose/claims.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/text.hpp"
#include "keypad/solve.hpp"
#include "keys/paste_reader.hpp"

namespace keypad::cli {
namespace {

constexpr std::size_t most_claims = 2'000;  // every puzzle code, in both parts

/// A robot more or fewer changes a figure by less than this factor.
constexpr double near = 3;

/// For each part, the number in an entry that is nearest to a right figure.
std::vector<Claim> claims_in(const Entry& entry, const std::string& code, Word length,
                             const std::optional<Robots>& robots) {
  if (length > 0) {
    const Integer number = to_integer(length);
    const Robots part = robots.value_or(length < 1'000'000 ? part_1 : part_2);
    return {{code, part, Claim::Measure::presses, number,
             ratio_between(number, presses(Code::parse(code), part))}};
  }
  std::vector<Claim> claims;
  bool has_passed_value = false;
  for (const Entry::Number& each : entry.numbers) {
    const Integer number(each.digits, 10);
    if (number == Code::parse(code).value() && entry.numbers.size() > 1 &&
        !std::exchange(has_passed_value, true))
      continue;
    claims.push_back(claim_of(code, number, robots));
  }
  // Presses and their complexity are equally near, and the presses say more.
  std::ranges::stable_sort(claims, {}, [](const Claim& claim) {
    return claim.distance + (claim.measure == Claim::Measure::presses ? 0 : 0.5);
  });
  std::vector<Claim> best;
  for (const Claim& claim : claims) {
    const bool is_new_part = std::ranges::count(best, claim.robots, &Claim::robots) == 0;
    if (is_new_part && (best.empty() || claim.distance < std::log(near))) best.push_back(claim);
  }
  return best;
}

/// Of its outermost sequence, to the end of which this reads.
Word length_of(const Entry& entry, PasteReader& reader) {
  if (entry.layers.empty()) return 0;
  Word length = entry.layers.front().keys.size();
  for (std::string_view more; entry.layers.front().goes_on && !(more = reader.more_keys()).empty();)
    length += more.size();
  return length;
}

std::string code_typed(const Entry& entry, const PasteReader& reader, std::string_view file) {
  const Sequence& innermost = entry.layers.back();
  const std::optional<Typing> typing =
      innermost.goes_on ? Typing{{}, reader.streamed().typed()} : typing_of(innermost.keys);
  if (typing && typing->is_code()) return typing->typed;
  throw Error(escaped(file) + ':' + std::to_string(entry.line) +
              ": these keys type no whole code and have no label; 'keypad-solve replay' says what "
              "is wrong with them");
}

}  // namespace

Claim claim_of(const std::string& code, const Integer& number,
               const std::optional<Robots>& robots) {
  std::vector<Claim> readings;
  const Code parsed = Code::parse(code);
  for (const Robots part : robots ? std::vector{*robots} : std::vector{part_1, part_2}) {
    const Integer right = presses(parsed, part);
    readings.push_back({code, part, Claim::Measure::presses, number, ratio_between(number, right)});
    readings.push_back({code, part, Claim::Measure::complexity, number,
                        ratio_between(number, right * parsed.value())});
  }
  return std::ranges::min(readings, {}, &Claim::distance);
}

std::vector<Claim> read_claims(Cursor& cursor, const std::optional<Robots>& robots) {
  PasteReader reader(cursor, robots.value_or(part_1));
  std::map<std::size_t, std::vector<Claim>> by_part;
  std::size_t count = 0;
  for (Entry entry; reader.next(entry);) {
    const Word length = length_of(entry, reader);
    const std::string code =
        entry.label.empty() ? code_typed(entry, reader, cursor.name()) : entry.label;
    for (Claim& claim : claims_in(entry, code, length, robots)) {
      if (++count > most_claims)
        throw Error(escaped(cursor.name()) + ": past the limit of " + with_commas(most_claims) +
                    " figures for codes");
      by_part[claim.robots.count].push_back(std::move(claim));
    }
  }
  if (by_part.empty()) {
    throw Error(
        "diagnose needs --answer N, the total that your solver printed; or else each code with its "
        "presses, such as '379A: 68'");
  }
  for (const auto& [part, claims] : by_part) {
    if (std::ranges::any_of(claims, &Claim::distance)) return claims;
  }
  return by_part.rbegin()->second;
}

}  // namespace keypad::cli
