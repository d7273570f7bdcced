#pragma once

#include "keys/paste.hpp"
#include "support/pieces.hpp"

namespace support {

/// Each entry as `[LABEL OUTER/INNER]`, or else the error.
inline std::string entries_in(std::string_view text, std::size_t robots, std::size_t piece_bytes) {
  return outcome_of([&] {
    Pieces pieces(text, piece_bytes);
    keypad::Cursor cursor(pieces);
    keypad::PasteReader reader(cursor, keypad::Robots{robots});
    std::string all;
    for (keypad::Entry entry; reader.next(entry);) {
      all += '[' + entry.label;
      for (const keypad::Sequence& layer : entry.layers) {
        all += (&layer == entry.layers.data() ? ' ' : '/') + layer.keys;
        for (std::string_view more; layer.goes_on && !(more = reader.more_keys()).empty();)
          all += more;
      }
      all += ']';
    }
    return all;
  });
}

}  // namespace support
