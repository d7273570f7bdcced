// A small solver for the tests of `judge`: planted-solver BUG [FILE].
#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <thread>

#include "support/oracle.hpp"

namespace {

std::vector<std::string> codes_in(const std::string& text, const std::string& bug) {
  const std::string line_end = bug == "needs-crlf" ? "\r\n" : "\n";
  const bool is_fussy = bug == "needs-crlf" || bug == "needs-no-final-newline";
  std::vector<std::string> codes;
  for (std::size_t start = 0; start < text.size() + (is_fussy ? 1 : 0);) {
    const std::size_t end = std::min(text.find(line_end, start), text.size());
    codes.push_back(text.substr(start, end - start));
    if (codes.back().size() != 4) throw std::runtime_error("bad line");
    start = end + line_end.size();
  }
  return codes;
}

void solve(const std::vector<std::string>& codes, const std::string& bug) {
  mpz_class part_1;
  mpz_class part_2 = oracle::total(codes, bug == "one-short" ? 24 : 25);
  mpz_class presses;
  for (const std::string& code : codes) {
    if (bug != "no-reset") presses = 0;
    presses += oracle::presses(code, 2);
    if (bug == "up-first" && code.contains("37")) presses += 4;
    const std::array own_values{140, 671, 382, 907, 259};
    part_1 += presses * (bug == "own-values"
                             ? own_values[static_cast<std::size_t>(&code - codes.data()) % 5]
                             : std::stoi(code));
    if (bug == "chatty") std::cout << mpz_class(presses * std::stoi(code)).get_str() << '\n';
    if (bug == "no-repeats" && code[0] == code[1]) throw std::runtime_error("no such move");
    if (code != "417A") continue;
    if (bug == "one-code") part_2 += 2;
    if (bug == "crash") throw std::runtime_error("crash");
    if (bug == "hang") std::this_thread::sleep_for(std::chrono::minutes(1));
  }
  if (bug == "int32") part_2 %= mpz_class(1) << 32;
  if (bug != "chatty") {
    std::cout << "Part 1: " << part_1.get_str() << "\nPart 2: " << part_2.get_str()
              << " (0.5 ms)\n";
  }
}

/// As a solver that hangs in a child of its own.
void linger(const std::string& self, bool is_child, const std::string& notes) {
  if (!is_child) {
    // NOLINTNEXTLINE(bugprone-command-processor): a solver that leaves a process behind
    std::exit(std::system(
        ('"' + std::filesystem::path(self).make_preferred().string() + "\" lingers-on " + notes)
            .c_str()));
  }
  std::ofstream(notes, std::ios::app) << "started\n";
  std::this_thread::sleep_for(std::chrono::seconds(2));
  std::ofstream(notes, std::ios::app) << "outlived\n";
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv, argv + argc);
  if (arguments.at(1).starts_with("lingers")) {
    linger(arguments[0], arguments[1] == "lingers-on", arguments.at(2));
    return 0;
  }
  std::ifstream file(arguments.size() > 2 ? arguments[2] : "", std::ios::binary);
  std::istream& input = arguments.size() > 2 ? file : std::cin;
  if (!input) throw std::runtime_error("no input");
  solve(codes_in({std::istreambuf_iterator<char>(input), {}}, arguments.at(1)), arguments[1]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 3;
}
