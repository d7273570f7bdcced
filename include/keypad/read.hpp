// Whole inputs to tallies, as fast as the machine allows.
#pragma once

#include "keypad/source.hpp"
#include "keypad/tally.hpp"

namespace keypad {

Tally read_tally(std::string_view text, const Notice& notice = {});

/// A large regular `File` is shared among threads.
Tally read_tally(Source& source, const Notice& notice = {});

/// An input for diagnosis: its tally and, if it is small, the codes themselves.
class Puzzle {
 public:
  static constexpr std::size_t most_kept_codes = 100;

  static Puzzle read(std::string_view text);
  static Puzzle read(File& file, const Notice& notice = {});
  static Puzzle of(std::span<const Code> codes);
  static Puzzle of(Code code) { return of({&code, 1}); }
  static const Puzzle& example();

  void add(Code code);

  /// Views of all the codes; or none, if there are too many or one is longer than a word.
  std::vector<Code> codes() const;

  Tally tally;

 private:
  std::vector<std::string> kept_digits_;
};

}  // namespace keypad
