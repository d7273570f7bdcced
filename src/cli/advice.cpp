#include "cli/command.hpp"

#include <filesystem>

namespace keypad::cli {
namespace {

std::string_view advice_for(Error::Cause cause) {
  switch (cause) {
    case Error::Cause::too_deep_for_exact:
      return "; add --mod M for the answer modulo M";
    case Error::Cause::too_deep_for_search:
      return "; --method ordered gives the same answers at any depth";
    case Error::Cause::too_much_to_price:
      return "; leave out --per-code, ask for fewer robots, or add --mod M";
    case Error::Cause::totals_too_long:
      return "; ask for fewer counts, or add --mod M";
    case Error::Cause::folder:
      return "; name a file in it, or give the folder to 'keypad-solve check'";
    case Error::Cause::keys_for_codes:
      return "; 'keypad-solve replay' reads those";
    case Error::Cause::codes_for_keys:
      return "; 'keypad-solve keys' gives the keys for a code";
    case Error::Cause::other:
      break;
  }
  return "";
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
