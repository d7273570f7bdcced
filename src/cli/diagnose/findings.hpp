// What `diagnose` makes of each kind of evidence.
#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "evidence/paste.hpp"
#include "evidence/table.hpp"

namespace keypad::cli {

struct Findings {
  Status status;
  std::string text;
  std::string json;
};

Findings findings_in(const Puzzle& puzzle, const Integer& answer,
                     const std::optional<Robots>& robots);

/// `note` is a sentence on what else was passed over, or empty.
Findings findings_in(const Paste& paste, const std::optional<Robots>& robots,
                     const std::string& note);

Findings findings_in(const RouteTable& table);

}  // namespace keypad::cli
