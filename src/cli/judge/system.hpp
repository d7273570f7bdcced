// System calls that throw when they fail, and descriptors that close themselves.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "keypad/error.hpp"

namespace keypad::cli {

template <class Result>
Result checked(Result result, std::string_view purpose) {
  if (result >= 0) return result;
  const std::string cause = std::generic_category().message(errno);
  throw Error("cannot " + std::string(purpose) + ": " + cause);
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  /// Negative once it is closed.
  int number() const { return number_; }

  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

}  // namespace keypad::cli
