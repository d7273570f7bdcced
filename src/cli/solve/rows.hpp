// The rows of `--per-code`: one for each code and robot count.
#pragma once

#include "cli/display/output.hpp"
#include "cost/decimal_prices.hpp"
#include "keypad/solve.hpp"

namespace keypad::cli {

enum class Format { text, json };

class Rows {
 public:
  Rows(const Solver& solver, Format format);

  /// Short codes may wait, so that threads can share a batch of them.
  void write(Code code);
  void flush();

  /// Ends the table, so that the totals can follow, and gives the tally of its codes.
  Tally close();

 private:
  struct Cells {
    std::string_view digits, robots, presses, value, complexity;
  };

  /// Text that grows by whole rows, in room that is kept from one use to the next.
  struct alignas(64) Page {
    std::string room;
    std::size_t used = 0;
    Tally tally;
  };

  void append(Page& page, const Cells& row) const;
  std::string_view row_for(Code code, const Integer& value, std::size_t index);
  void send(std::string_view rows);

  const Solver& solver_;
  std::vector<Prices> prices_;
  Format format_;
  bool started_ = false;

  // Rows stream, so the columns are sized for puzzle codes before any code is seen.
  std::size_t robots_width_ = 0;
  std::size_t presses_width_ = 0;

  // What recurs. All are empty if the rows are too long or too many to keep.
  std::vector<std::string> puzzle_rows_;  // by value
  std::vector<std::string> counts_;
  std::vector<DecimalPrices> decimals_;  // empty with a modulus, too

  std::vector<std::string> waiting_;  // their digits
  std::size_t batch_codes_ = 0;
  std::array<Page, 4> pages_;  // one for each share of a batch
};

}  // namespace keypad::cli
