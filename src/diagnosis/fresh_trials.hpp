#pragma once

#include <span>
#include <vector>

#include "keypad/explanation.hpp"
#include "keypad/trials.hpp"

namespace keypad {

/// Inputs that would expose a false account: after `codes`, new codes from `deck` that make each
/// blamed move, and that tell the first of each list of accounts from its rivals. None if there is
/// no account.
std::vector<Trial> fresh_trials(std::vector<Code> codes,
                                std::span<const std::vector<Explanation>> accounts,
                                std::span<const Trial> deck, std::span<const Reading> readings);

}  // namespace keypad
