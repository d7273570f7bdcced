#pragma once

#include <stdexcept>
#include <string>

namespace keypad {

/// Bad input, misuse, a passed limit or an I/O failure. `what()` is fit to show on a terminal.
class Error : public std::runtime_error {
 public:
  /// The failures for which a program may have a way round to offer.
  enum class Cause {
    other,
    too_deep_for_exact,
    too_deep_for_search,
    too_much_to_price,
    totals_too_long,
    folder,
    keys_for_codes,
    codes_for_keys
  };

  explicit Error(const std::string& message, Cause cause = Cause::other)
      : std::runtime_error(message), cause_(cause) {}

  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

}  // namespace keypad
