// Puts trials to a solver, and says only what the runs show.
#pragma once

#include <optional>
#include <vector>

#include "cli/judge/examinee.hpp"
#include "keypad/measure.hpp"

namespace keypad::cli {

struct Result {
  enum class Verdict { right, wrong, crashed, slow, untested };

  Verdict verdict = Verdict::untested;
  bool is_connected = false;             // its totals follow the codes
  std::vector<const Attempt*> attempts;  // on the trials, in order
  const Attempt* failure = nullptr;      // the one that the verdict rests on
  std::optional<Attempt> as_it_stands;   // on the project's own codes, if nothing else worked
};

Result examine(Examinee& examinee, const std::vector<Trial>& trials);

/// What more runs tell of a failure.
struct Inquiry {
  static constexpr Seconds budget{30};

  std::optional<Code> code;
  Measurement measurement;
  bool is_right_as_it_stands = false;
  std::optional<Reading>
      one_code;  // five times over, for a plain figure when nothing else is known
};

Inquiry inquire(Examinee& examinee, const Result& result, const std::vector<Trial>& trials);

}  // namespace keypad::cli
