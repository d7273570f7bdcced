#include "cli/solve/rows.hpp"

#include "input/code_reader.hpp"
#include "os/threads.hpp"

namespace keypad::cli {
namespace {

constexpr std::size_t widest_column = 40;
constexpr std::size_t cache_bytes = 6UZ << 20;
constexpr std::size_t batch_bytes = 2UZ << 20;
constexpr std::size_t most_fixed_row_bytes = 100;
constexpr std::size_t threaded_rows = 4'000;  // several times what a thread costs to start

/// Writes into room that is known to be ample.
struct Pen {
  char* at;

  Pen& operator<<(std::string_view text) {
    at = std::ranges::copy(text, at).out;
    return *this;
  }

  void pad(std::string_view cell, std::size_t width) {
    std::fill_n(at, widest_column + 8, ' ');  // a fixed amount is quicker than the right one
    at += 2 + width - std::min(width, cell.size());
    *this << cell;
  }
};

std::string_view value_of(std::string_view digits) {
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
}

}  // namespace

Rows::Rows(const Solver& solver, Format format)
    : solver_(solver), prices_(solver.prices()), format_(format) {
  const Code dearest = Code::parse("707A");
  const std::optional<Modulus>& modulus = solver.modulus();
  const std::size_t robots_digits = rough_digits(solver.robots().largest().count);
  std::size_t presses_digits = 0;
  for (const Prices& prices : prices_) {
    presses_digits = std::max(presses_digits,
                              rough_digits(modulus ? modulus->value() : prices.presses(dearest)));
  }
  robots_width_ = std::clamp(robots_digits, std::string_view("robots").size(), widest_column);
  presses_width_ = std::clamp(presses_digits, std::string_view("presses").size(), widest_column);

  const std::size_t code_bytes =
      (most_fixed_row_bytes + robots_digits + 2 * presses_digits) * prices_.size();
  if (code_bytes * Code::puzzle_codes > cache_bytes) return;
  puzzle_rows_.resize(Code::puzzle_codes);
  batch_codes_ = batch_bytes / code_bytes;
  for (std::size_t i = 0; i < prices_.size(); ++i) {
    counts_.push_back(decimal(solver.robots()[i].count));
    if (!modulus && presses_digits <= DecimalPrices::most_digits)
      decimals_.emplace_back(prices_[i]);
  }
}

void Rows::write(Code code) {
  const std::string_view digits = code.digits();
  if (waiting_.empty() && digits.size() == Code::puzzle_digits && !puzzle_rows_.empty()) {
    std::string& rows = puzzle_rows_[code.word_value()];
    for (std::size_t i = rows.empty() ? 0 : prices_.size(); i < prices_.size(); ++i)
      rows += row_for(code, code.value(), i);
    pages_.front().tally.add(code);
    return send(rows);
  }
  if (!decimals_.empty() && digits.size() <= Code::word_digits) {
    waiting_.emplace_back(digits);
    if (waiting_.size() >= batch_codes_) flush();
    return;
  }
  flush();
  pages_.front().tally.add(code);
  const Integer value = code.value();
  for (std::size_t i = 0; i < prices_.size(); ++i) send(row_for(code, value, i));
}

void Rows::flush() {
  const std::size_t codes = waiting_.size();
  if (codes == 0) return;
  os::run_jobs(pages_.size(), codes * prices_.size() >= threaded_rows, [&](std::size_t share) {
    pages_[share].used = 0;
    DecimalPrices::Figures figures;
    for (std::size_t i = codes * share / pages_.size(); i < codes * (share + 1) / pages_.size();
         ++i) {
      const std::string_view digits = waiting_[i];
      for (std::size_t count = 0; count < decimals_.size(); ++count) {
        decimals_[count].work_out(CheckedDigits::code(digits), figures);
        append(pages_[share],
               {digits, counts_[count], figures.presses, value_of(digits), figures.complexity});
      }
      pages_[share].tally.add(CheckedDigits::code(digits));
    }
  });
  waiting_.clear();
  for (const Page& page : pages_) {
    if (page.used > 0) send({page.room.data(), page.used});
  }
}

Tally Rows::close() {
  flush();
  output::write(format_ == Format::json ? "]," : "\n");
  Tally sum;
  for (const Page& page : pages_) sum += page.tally;
  return sum;
}

void Rows::send(std::string_view rows) {
  if (!std::exchange(started_, true)) [[unlikely]] {
    Page heading;
    append(heading, {"code", "robots", "presses", "value", "complexity"});
    output::write(format_ == Format::json ? R"({"codes":[)" : heading.room.substr(0, heading.used));
    if (format_ == Format::json) rows.remove_prefix(1);  // no comma before the first row
  }
  output::write(rows);
}

std::string_view Rows::row_for(Code code, const Integer& value, std::size_t index) {
  const Integer presses = prices_[index].presses(code);
  Page& page = pages_.front();
  page.used = 0;
  append(page,
         {code.digits(), counts_.empty() ? decimal(solver_.robots()[index].count) : counts_[index],
          decimal(presses), value_of(code.digits()),
          decimal(reduced(presses * value, solver_.modulus()))});
  return {page.room.data(), page.used};
}

void Rows::append(Page& page, const Cells& row) const {
  const std::size_t needed = page.used + 8 * widest_column + 2 * row.digits.size() +
                             row.robots.size() + row.presses.size() + row.complexity.size();
  if (page.room.size() < needed) page.room.resize(needed);
  Pen pen{&page.room[page.used]};
  if (format_ == Format::json) {
    pen << R"(,{"code":")" << row.digits << R"(A","robots":")" << row.robots << R"(","presses":")"
        << row.presses << R"(","value":")" << row.value << R"(","complexity":")" << row.complexity
        << R"("})";
  } else {
    pen << row.digits;
    if (is_digit(row.digits.front())) pen << "A";  // the heading has none
    pen.pad(row.robots, robots_width_);
    pen.pad(row.presses, presses_width_);
    pen.pad(row.value, std::string_view("value").size());
    pen.pad(row.complexity, presses_width_ + Code::puzzle_digits);
    pen << "\n";
  }
  page.used = static_cast<std::size_t>(pen.at - page.room.data());
}

}  // namespace keypad::cli
