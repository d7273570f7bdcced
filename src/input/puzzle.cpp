#include "keypad/puzzle.hpp"

#include "input/code_reader.hpp"
#include "input/tally_reader.hpp"

namespace keypad {
namespace {

Puzzle read_puzzle(Cursor& cursor, const Notice& notice, auto read_the_rest) {
  Puzzle puzzle;
  skip_to_first_code(cursor, notice);
  while (puzzle.tally.code_count() <= Puzzle::most_kept_codes && skip_separators(cursor)) {
    puzzle.add(read_code(cursor));
  }
  puzzle.tally += read_the_rest();
  return puzzle;
}

}  // namespace

Puzzle Puzzle::read(std::string_view text) {
  Cursor cursor(text);
  return read_puzzle(cursor, {}, [&] { return tally_the_rest(cursor); });
}

Puzzle Puzzle::read(File& file, const Notice& notice) {
  Cursor cursor(file);
  return read_puzzle(cursor, notice, [&] { return tally_the_rest(cursor, file); });
}

Puzzle Puzzle::of(std::span<const Code> codes) {
  Puzzle puzzle;
  for (const Code code : codes) puzzle.add(code);
  return puzzle;
}

const Puzzle& Puzzle::example() {
  static const Puzzle example = read(example_codes);
  return example;
}

void Puzzle::add(Code code) {
  tally.add(code);
  if (kept_digits_.size() < most_kept_codes && code.digits().size() <= Code::word_digits) {
    kept_digits_.emplace_back(code.digits());
  }
}

std::vector<Code> Puzzle::codes() const {
  std::vector<Code> all;
  if (kept_digits_.size() != tally.code_count()) return all;
  all.reserve(kept_digits_.size());
  for (const std::string& digits : kept_digits_) all.push_back(CheckedDigits::code(digits));
  return all;
}

}  // namespace keypad
