#include "keypad/puzzle.hpp"

#include "input/code_reader.hpp"
#include "input/tally_reader.hpp"

namespace keypad {
namespace {

constexpr std::size_t most_kept_codes = 100;

Puzzle read_puzzle(Cursor& cursor, const Notice& notice, auto read_the_rest) {
  Puzzle puzzle;
  skip_to_first_code(cursor, notice);
  while (skip_separators(cursor)) {
    const Code code = read_code(cursor);
    puzzle.tally.add(code);
    if (puzzle.codes.size() == most_kept_codes || code.digits().size() > Code::word_digits) {
      puzzle.codes.clear();
      puzzle.tally += read_the_rest();
      break;
    }
    puzzle.codes.push_back(code.keys());
  }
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

}  // namespace keypad
