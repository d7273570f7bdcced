#include <iostream>
#include <keypad/keypad.hpp>

int main() try {
  const keypad::Tally codes = keypad::read_tally("029A 980A 179A 456A 379A");
  std::cout << keypad::total(codes, keypad::Robots{25}) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
