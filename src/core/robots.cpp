#include "keypad/robots.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"

namespace keypad {
namespace {

/// `1,000` is taken for a thousand, since nobody lists 0 robots as `000`. `2,100` is a list.
bool is_thousands_comma(std::string_view before, std::string_view after) {
  before.remove_prefix(before.find_last_not_of("0123456789") + 1);
  return !before.empty() && before.size() <= 3 && before.front() != '0' &&
         leading_digits(after) == 3 && after.front() == '0';
}

}  // namespace

std::string to_string(Robots robots) { return counted(robots.count, "robot", "robots"); }

Robots BigRobots::at_most(std::size_t limit, std::string_view purpose, Error::Cause cause) const {
  if (count >= 0 && count <= to_integer(limit)) return Robots{to_word(count)};
  throw Error(abridged(count) + " robots is " + limits::past(limit, "for " + std::string(purpose)),
              cause);
}

RobotList RobotList::parse(std::string_view text, std::string_view what) {
  RobotList list;
  std::string_view previous;
  for (const std::string_view entry : split(text, ",")) {
    if (is_thousands_comma(std::exchange(previous, entry), entry)) {
      fail(
          "{}: {} seems to have a thousands comma, but a comma separates counts; leave it out, or "
          "for a list, leave out the zero after it",
          what, quote(text));
    }
    const std::size_t dots = entry.find("..");
    const std::string_view last = dots == std::string_view::npos ? entry : entry.substr(dots + 2);
    const BigRobots first{parse_count(entry.substr(0, dots), what)};
    list.append(first, {parse_count(last, what)});
  }
  return list;
}

void RobotList::append(const BigRobots& first, const BigRobots& last) {
  if (first.count < 0) fail("a robot count cannot be negative");
  const Integer length = last.count - first.count + 1;
  if (length < 1)
    fail("a range of robot counts must ascend: write {}..{}", abridged(last.count),
         abridged(first.count));
  if (length > to_integer(limits::list_entries - size_))
    fail("the list of robot counts is {}; split it over several runs",
         limits::past(limits::list_entries, "entries"));
  ranges_.push_back({size_, first.count});
  size_ += to_word(length);
  largest_ = std::max(largest_, last.count);
}

BigRobots RobotList::operator[](std::size_t index) const {
  if (index >= size_) fail("the list of robot counts has no entry {}", index);
  const Range& range = *std::prev(std::ranges::upper_bound(ranges_, index, {}, &Range::index));
  return {range.first + to_integer(index - range.index)};
}

}  // namespace keypad
