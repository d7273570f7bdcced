#include "input/answers.hpp"

#include "fuzz.hpp"
#include "support/pieces.hpp"

namespace {

std::string rewritten(std::string_view text, std::size_t piece_bytes) {
  return support::outcome_of([&] {
    support::Pieces pieces(text, piece_bytes);
    keypad::Cursor cursor(pieces);
    std::string lines;
    for (const keypad::KnownAnswer& answer : keypad::read_answers(cursor)) {
      lines += std::to_string(answer.robots.count) + ": " + answer.total.get_str() + '\n';
    }
    return lines;
  });
}

}  // namespace

void fuzz(std::string_view input) {
  const std::string whole = rewritten(input, input.size());
  require(is_tame(whole));
  require(rewritten(input, 1) == whole);
  if (!whole.starts_with("<text>")) require(rewritten(whole, 5) == whole);
}
