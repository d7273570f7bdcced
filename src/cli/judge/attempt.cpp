#include "cli/judge/attempt.hpp"

#include <algorithm>
#include <deque>

#include "cli/judge/printed_numbers.hpp"
#include "keypad/puzzle.hpp"

namespace keypad::cli {
namespace {

constexpr std::size_t most_numbers = 500;
constexpr std::size_t longest_number = 500;  // more digits than any total that is judged
constexpr std::size_t kept_bytes = 4096;

}  // namespace

Integer Part::total(const Trial& trial) const { return prices.total(Puzzle::of(trial).tally); }

Attempt::Attempt(Trial codes, os::Run finished, const std::vector<Part>& parts)
    : trial(std::move(codes)), run(std::move(finished)), printed_right(parts.size()) {
  std::multimap<std::string, std::size_t> wanted;
  for (const Part& part : parts) {
    right.push_back(part.total(trial));
    wanted.emplace(decimal(right.back()), right.size() - 1);
  }

  // Loggers, and Go's println, write to standard error.
  for (std::string* const stream : {&run.errors, &run.output}) {
    std::deque<PrintedNumber> last;
    for_each_printed_number(*stream, [&](const PrintedNumber& number) {
      for (auto [part, end] = wanted.equal_range(number.text); part != end; ++part)
        printed_right[part->second] = true;
      if (number.text.size() <= longest_number) last.push_back(number);
      if (last.size() <= most_numbers) return;
      // A labelled number outlasts the debugging output that follows it.
      const auto plain = std::ranges::find(last, 0, &PrintedNumber::part);
      last.erase(plain != last.end() ? plain : last.begin());
    });
    std::map<std::string, std::size_t> following;
    const std::size_t earlier = numbers.size();
    for (std::size_t i = last.size(); i-- > 0;) {
      const std::string caption = (stream == &run.errors ? "!" : "") + last[i].caption;
      numbers[{caption, following[caption]++}] = {Integer(last[i].text, 10), last[i].part,
                                                  earlier + i};
    }
    if (stream->size() > kept_bytes) *stream = "..." + stream->substr(stream->size() - kept_bytes);
  }
}

bool Attempt::has_right_totals() const { return std::ranges::count(printed_right, false) == 0; }

bool Attempt::printed(const Integer& number) const {
  return std::ranges::any_of(numbers,
                             [&](const auto& entry) { return entry.second.value == number; });
}

}  // namespace keypad::cli
