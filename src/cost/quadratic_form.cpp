// A squaring costs two thirds of a product, so complete the square, one variable at a time:
//
//   a x² + 2b xy + c y²  =  ((a x + b y)² + (ac - b²) y²) / a
//
// Bareiss's form of elimination keeps every step in integers.
#include "cost/quadratic_form.hpp"

#include "os/threads.hpp"

namespace keypad {
namespace {

constexpr std::size_t variables = recurrence_order;

// From here on the products take several times as long as starting a thread.
constexpr std::size_t threaded_variable_limbs = 500;

std::size_t limbs_of(const Integer& number) { return mpz_size(number.get_mpz_t()); }

void divide_exactly(Integer& number, const Integer& divisor) {
  mpz_divexact(number.get_mpz_t(), number.get_mpz_t(), divisor.get_mpz_t());
}

}  // namespace

Integer quadratic_form(SymmetricMatrix matrix, const Polynomial& x) {
  std::array<Integer, variables + 1> pivots{1};
  std::size_t squares = 0;
  // It pays while the matrix's entries, which grow, stay tiny beside the variable.
  for (; squares < variables && matrix[squares][squares] != 0 &&
         100 * limbs_of(matrix[squares][squares]) < limbs_of(x[squares]);
       ++squares) {
    const Polynomial& row = matrix[squares];
    pivots[squares + 1] = row[squares];
    for (std::size_t i = squares + 1; i < variables; ++i) {
      for (std::size_t j = squares + 1; j < variables; ++j) {
        matrix[i][j] = matrix[i][j] * row[squares] - row[i] * row[j];
        divide_exactly(matrix[i][j], pivots[squares]);
      }
    }
  }

  Polynomial terms;
  os::run_jobs(variables, limbs_of(x[0]) >= threaded_variable_limbs, [&](std::size_t i) {
    Integer sum;
    for (std::size_t j = std::min(i, squares); j < variables; ++j)
      add_product(sum, matrix[i][j], x[j]);
    terms[i] = sum * (i < squares ? sum : x[i]);
  });

  Integer total;
  for (std::size_t i = variables; i-- > 0;) {
    if (i < squares) total *= pivots[i];
    total += std::exchange(terms[i], 0);
    if (i < squares) divide_exactly(total, pivots[i + 1]);
  }
  return total;
}

}  // namespace keypad
