// A chatty solver with planted faults: bench-table-solver ROBOTS_OFF search|table [ENTRY=ROUTE...]
#include "support/table_solver.hpp"

#include <iostream>
#include <iterator>

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv, argv + argc);
  support::Table table;
  for (const std::string& entry : std::span(arguments).subspan(3))
    table[entry.substr(0, 3)] = entry.substr(4);
  support::TableSolver solver(table, arguments.at(2) == "search");
  const std::vector<std::string> codes(std::istream_iterator<std::string>(std::cin), {});

  int part = 0;
  for (const int meant : {2, 25}) {
    const auto robots = static_cast<std::size_t>(meant + std::stol(arguments.at(1)));
    for (const std::string& code : codes)
      std::cout << "trying " << code << ": " << solver.presses(code, robots) << '\n';
    std::cout << "Part " << ++part << ": " << solver.total(codes, robots) << "\nmemo "
              << codes.size() * 40'000 << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
