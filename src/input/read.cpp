#include "keypad/read.hpp"

#include <mutex>
#include <optional>

#include "input/code_reader.hpp"
#include "input/file_parts.hpp"
#include "input/plain_codes.hpp"
#include "input/tally_reader.hpp"
#include "keypad/error.hpp"
#include "os/threads.hpp"

namespace keypad {
namespace {

/// For long inputs, which repay some setting up.
void tally_in_bulk(Cursor& cursor, Tally& tally) {
  PlainCodes plain;
  // Trying the fast path only once in a block's worth of codes keeps its failures cheap.
  for (std::size_t turn = 0; skip_separators(cursor); ++turn) {
    if (turn % PlainCodes::block_codes == 0) {
      plain.take_from(cursor);
    } else {
      tally.add(read_code(cursor));
    }
  }
  plain.add_to(tally);
}

}  // namespace

std::optional<Tally> tally_in_parts(const File& file, File::Extent whole) {
  const std::vector<File::Extent> parts = cut_into_parts(file, whole);
  Tally sum;
  std::mutex sum_guard;
  try {
    os::run_jobs(parts.size(), true, [&](std::size_t index) {
      FilePart part(file, parts[index]);
      Cursor cursor(part);
      const Tally tally = tally_the_rest(cursor);
      if (cursor.has_ended_in_comment() && index + 1 < parts.size())
        throw Error("a comment was cut in two");
      const std::lock_guard lock(sum_guard);
      sum += tally;
    });
  } catch (const Error&) {
    return std::nullopt;
  }
  return sum;
}

Tally tally_the_rest(Cursor& cursor) {
  Tally tally;
  while (skip_separators(cursor)) {
    tally.add(read_code(cursor));
    if (tally.code_count() == PlainCodes::block_codes) tally_in_bulk(cursor, tally);
  }
  return tally;
}

Tally tally_the_rest(Cursor& cursor, File& file) {
  if (const std::optional<File::Extent>& extent = file.extent()) {
    const File::Extent rest{extent->begin + cursor.offset(), extent->end};
    if (rest.end >= rest.begin + 2 * smallest_part_bytes) {
      if (std::optional<Tally> tally = tally_in_parts(file, rest)) {
        file.skip_to_end();
        return *std::move(tally);
      }
    }
  }
  return tally_the_rest(cursor);
}

Tally read_tally(std::string_view text, const Notice& notice) {
  Cursor cursor(text);
  skip_to_first_code(cursor, notice);
  return tally_the_rest(cursor);
}

Tally read_tally(Source& source, const Notice& notice) {
  Cursor cursor(source);
  skip_to_first_code(cursor, notice);
  return tally_the_rest(cursor);
}

Tally read_tally(File& file, const Notice& notice) {
  Cursor cursor(file);
  skip_to_first_code(cursor, notice);
  return tally_the_rest(cursor, file);
}

}  // namespace keypad
