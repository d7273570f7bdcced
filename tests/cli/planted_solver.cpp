// A small solver for the tests of `judge`: planted-solver BUG [FILE].
#include <csignal>
#include <fstream>
#include <iostream>
#include <set>

#include "support/oracle.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv, argv + argc);
  const std::string& bug = words.at(1);
  std::ifstream file(words.size() > 2 ? words[2] : "/dev/stdin");
  std::vector<std::string> codes;
  for (std::string code; file >> code;) codes.push_back(code);

  if (bug == "keyed-by-code") {
    const std::set<std::string> distinct(codes.begin(), codes.end());
    codes.assign(distinct.begin(), distinct.end());
  }
  mpz_class part_2 = oracle::total(codes, bug == "one-short" ? 24 : 25);
  for (const std::string& code : codes) {
    if (code != "417A") continue;
    if (bug == "one-code" || bug == "keyed-by-code") part_2 += 2;
    if (bug == "crash") std::raise(SIGKILL);
  }
  if (bug == "int32") part_2 = static_cast<std::int32_t>(part_2.get_ui());
  std::cout << "Part 1: " << oracle::total(codes, 2).get_str() << "\nPart 2: " << part_2.get_str()
            << " (0.5 ms)\n";
}
