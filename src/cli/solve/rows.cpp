#include "cli/solve/rows.hpp"

#include <algorithm>
#include <array>

namespace keypad::cli {
namespace {

constexpr std::size_t widest_column = 40;
constexpr std::size_t cache_bytes = std::size_t{6} << 20;
constexpr std::size_t most_fixed_row_bytes = 100;

struct Row {
  std::string_view code, robots, presses, value, complexity;
};

void append_padded(std::string& text, std::string_view cell, std::size_t width) {
  text.append(2 + width - std::min(width, cell.size()), ' ').append(cell);
}

void append_text(std::string& text, const Row& row, std::size_t robots, std::size_t presses) {
  text.append(row.code);
  append_padded(text, row.robots, robots);
  append_padded(text, row.presses, presses);
  append_padded(text, row.value, std::string_view("value").size());
  append_padded(text, row.complexity, presses + Code::puzzle_digits);
  text += '\n';
}

void append_json(std::string& text, const Row& row) {
  text.append(R"(,{"code":")").append(row.code);
  text.append(R"(","robots":")").append(row.robots);
  text.append(R"(","presses":")").append(row.presses);
  text.append(R"(","value":")").append(row.value);
  text.append(R"(","complexity":")").append(row.complexity).append(R"("})");
}

}  // namespace

Rows::Rows(const Solver& solver, Format format, Output& output)
    : solver_(solver), prices_(solver.prices()), format_(format), output_(output) {
  const Code dearest = Code::parse("707A");
  const std::size_t robots_digits = rough_digits(solver.robots().largest().count);
  std::size_t presses_digits = 0;
  for (const Prices& prices : prices_) {
    const auto& modulus = solver.modulus();
    presses_digits = std::max(presses_digits,
                              rough_digits(modulus ? modulus->value() : prices.presses(dearest)));
  }
  robots_width_ = std::clamp(robots_digits, std::string_view("robots").size(), widest_column);
  presses_width_ = std::clamp(presses_digits, std::string_view("presses").size(), widest_column);

  const std::size_t row_bytes = most_fixed_row_bytes + robots_digits + 2 * presses_digits;
  if (row_bytes * prices_.size() * Code::puzzle_codes <= cache_bytes) {
    puzzle_rows_.resize(Code::puzzle_codes);
    for (std::size_t i = 0; i < prices_.size(); ++i)
      counts_.push_back(decimal(solver.robots()[i].count));
  }
}

void Rows::write(Code code) {
  if (code.digits().size() == Code::puzzle_digits && !puzzle_rows_.empty()) {
    std::string& rows = puzzle_rows_[code.word_value()];
    if (rows.empty()) {
      for (std::size_t i = 0; i < prices_.size(); ++i) append_row(rows, code, code.value(), i);
      rows.shrink_to_fit();
    }
    return write_rows(rows);
  }
  const Integer value = code.value();
  for (std::size_t i = 0; i < prices_.size(); ++i) {
    scratch_.clear();
    append_row(scratch_, code, value, i);
    write_rows(scratch_);
  }
}

void Rows::close() { output_.write(format_ == Format::json ? "]," : "\n"); }

void Rows::write_rows(std::string_view rows) {
  if (!started_) [[unlikely]] {
    started_ = true;
    output_.write(heading());
    if (format_ == Format::json) rows.remove_prefix(1);  // no comma before the first row
  }
  output_.write(rows);
}

void Rows::append_row(std::string& text, Code code, const Integer& value, std::size_t index) const {
  const Integer presses = prices_[index].presses(code);
  const std::string_view digits = code.digits();
  const std::array cells{code.keys(),
                         counts_.empty() ? decimal(solver_.robots()[index].count) : counts_[index],
                         decimal(presses), decimal(reduced(presses * value, solver_.modulus()))};
  const Row row{cells[0], cells[1], cells[2],
                digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1)),
                cells[3]};
  if (format_ == Format::json) return append_json(text, row);
  append_text(text, row, robots_width_, presses_width_);
}

std::string Rows::heading() const {
  if (format_ == Format::json) return R"({"codes":[)";
  std::string text;
  append_text(text, {"code", "robots", "presses", "value", "complexity"}, robots_width_,
              presses_width_);
  return text;
}

}  // namespace keypad::cli
