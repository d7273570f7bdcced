#include "cli/command.hpp"

#include <filesystem>

namespace keypad::cli {
namespace {

std::string_view advice_for(Error::Cause cause) {
  using enum Error::Cause;
  std::map<Error::Cause, std::string_view> advice{
      {too_deep_for_exact, "; add --mod M for the answer modulo M"},
      {too_deep_for_search, "; --method ordered gives the same answers at any depth"},
      {too_much_to_price, "; leave out --per-code, ask for fewer robots, or add --mod M"},
      {totals_too_long, "; ask for fewer counts, or add --mod M"},
      {folder, "; name a file in it, or give the folder to 'keypad-solve check'"},
      {keys_for_codes, "; 'keypad-solve replay' reads those"},
      {codes_for_keys, "; 'keypad-solve keys' gives the keys for a code"}};
  return advice[cause];
}

}  // namespace

std::string with_advice(const std::exception& failure) {
  if (const auto* error = dynamic_cast<const Error*>(&failure)) {
    std::string message = error->what();
    // An excerpt may follow the first line.
    return message.insert(std::min(message.find('\n'), message.size()), advice_for(error->cause()));
  }
  if (const auto* error = dynamic_cast<const std::filesystem::filesystem_error*>(&failure)) {
    return formatted("{}: {}", error->path1().empty() ? "." : error->path1(),
                     error->code().message());
  }
  if (const auto* error = dynamic_cast<const std::system_error*>(&failure)) {
    return "the system refused a request: " + error->code().message();
  }
  return "stopped by a fault in this program: " + quote(failure.what());
}

}  // namespace keypad::cli
