// The rows of `--per-code`: one for each code and robot count.
#pragma once

#include <string>
#include <vector>

#include "cli/display/output.hpp"
#include "keypad/solve.hpp"

namespace keypad::cli {

enum class Format { text, json };

class Rows {
 public:
  Rows(const Solver& solver, Format format, Output& output);

  void write(Code code);

  /// Ends the table, so that the totals can follow.
  void close();

 private:
  void write_rows(std::string_view rows);
  void append_row(std::string& text, Code code, const Integer& value, std::size_t index) const;
  std::string heading() const;

  const Solver& solver_;
  std::vector<Prices> prices_;
  Format format_;
  Output& output_;
  bool started_ = false;

  // Rows stream, so the columns are sized for puzzle codes before any code is seen.
  std::size_t robots_width_ = 0;
  std::size_t presses_width_ = 0;

  // Text that recurs. Both are empty if the rows would not fit in memory.
  std::vector<std::string> puzzle_rows_;  // by value
  std::vector<std::string> counts_;

  std::string scratch_;
};

}  // namespace keypad::cli
