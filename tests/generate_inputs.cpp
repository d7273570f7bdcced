// Writes the generated files of inputs/, with the oracle's answers, into the current folder.
#include <fstream>

#include "support/oracle.hpp"
#include "support/random_codes.hpp"

namespace {

void write(const std::string& name, const std::vector<std::string>& codes) {
  std::ofstream(name + ".txt") << support::lines_of(codes);
  std::ofstream answers(name + ".answers");
  for (const std::size_t robots : {0U, 1U, 2U, 3U, 4U, 25U, 40U, 41U, 100U, 500U}) {
    answers << robots << ": " << oracle::total(codes, robots).get_str() << '\n';
  }
}

}  // namespace

int main() {
  support::Random random(21);
  write("five-codes", support::random_codes(random, 5));
  write("every-code", support::all_puzzle_codes());
  write("long-codes", support::random_codes(random, 40, 1, 60));
}
