// Tallying a code loops over its digits, and a processor guesses wrongly where such a loop ends
// unless the lengths repeat. So short codes wait here for others of their own length.
#pragma once

#include <array>
#include <cstring>
#include <vector>

#include "core/checked_digits.hpp"
#include "keypad/tally.hpp"

namespace keypad {

class LengthSorter {
 public:
  /// Digits are copied this many bytes at a time, whatever their length.
  static constexpr std::size_t slot_bytes = 16;

  explicit LengthSorter(Tally& tally) : tally_(tally), queues_(slot_bytes + 1) {}

  /// `readable` bytes are known to follow the code's digits in memory.
  void add(Code code, std::size_t readable) {
    const std::size_t length = code.digits().size();
    if (length > slot_bytes || readable < slot_bytes) return tally_.add(code);
    Queue& queue = queues_[length];
    std::memcpy(queue.slots[queue.size].data(), code.digits().data(), slot_bytes);
    if (++queue.size == queue.slots.size()) drain(length);
  }

  void drain_all() {
    for (std::size_t length = 1; length <= slot_bytes; ++length) drain(length);
  }

 private:
  struct Queue {
    std::array<std::array<char, slot_bytes>, 64> slots;
    std::size_t size;
  };

  /// Finds the copy of the loop that was compiled for `length`, with the digits unrolled.
  template <std::size_t fixed = 1>
  void drain(std::size_t length) {
    if constexpr (fixed < slot_bytes) {
      if (length != fixed) return drain<fixed + 1>(length);
    }
    Queue& queue = queues_[fixed];
    for (std::size_t i = 0; i < queue.size; ++i) {
      tally_.add(CheckedDigits::code({queue.slots[i].data(), fixed}));
    }
    queue.size = 0;
  }

  Tally& tally_;
  std::vector<Queue> queues_;  // by length
};

}  // namespace keypad
