#include "keypad/read.hpp"

#include <mutex>

#include "input/code_reader.hpp"
#include "os/threads.hpp"

namespace keypad {
namespace {

/// Smaller parts would cost more to start than they save.
constexpr std::uint64_t smallest_part_bytes = 1 << 20;

class FilePart : public Source {
 public:
  FilePart(const File& file, File::Extent extent) : file_(file), unread_(extent) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t wanted = std::min<std::uint64_t>(buffer.size(), unread_.end - unread_.begin);
    const std::size_t count = file_.read_at(unread_.begin, buffer.first(wanted));
    unread_.begin += count;
    return count;
  }
  std::string_view name() const override { return file_.name(); }

 private:
  const File& file_;
  File::Extent unread_;
};

/// Cuts between codes: after a line end if one is near, and else perhaps within a comment.
std::vector<File::Extent> cut_into_parts(const File& file, File::Extent whole) {
  // Many parts for each thread, so that a thread that is held up leaves its share to the others.
  const std::uint64_t stride =
      std::max(smallest_part_bytes, (whole.end - whole.begin) / (16 * os::thread_count()));
  std::vector<File::Extent> parts{whole};
  for (std::uint64_t near = whole.begin + stride; near < whole.end; near += stride) {
    std::array<char, 4096> sample{};
    const std::string_view text(sample.data(), FilePart(file, {near, whole.end}).read(sample));
    std::size_t cut = text.find_first_of("\r\n");
    if (cut == std::string_view::npos) cut = text.find_first_of(" \t,;");
    if (cut == std::string_view::npos) continue;
    parts.back().end = near + cut + 1;
    parts.push_back({parts.back().end, whole.end});
  }
  return parts;
}

/// If the cursor's source is a large regular `file`, threads share it.
Tally tally_the_rest_of(const File* file, Cursor& cursor) {
  if (file == nullptr) return tally_the_rest(cursor);
  File::Extent rest = file->extent().value_or(File::Extent{});
  rest.begin += cursor.offset();
  if (rest.end >= rest.begin + 2 * smallest_part_bytes) {
    if (std::optional<Tally> tally = tally_in_parts(*file, rest)) {
      file->skip_to_end();
      return *std::move(tally);
    }
  }
  return tally_the_rest(cursor);
}

Puzzle read_puzzle(Cursor cursor, const File* file, const Notice& notice) {
  Puzzle puzzle;
  skip_to_first_code(cursor, notice);
  while (puzzle.tally.code_count() <= Puzzle::most_kept_codes && skip_separators(cursor))
    puzzle.add(read_code(cursor));
  puzzle.tally += tally_the_rest_of(file, cursor);
  return puzzle;
}

}  // namespace

std::optional<Tally> tally_in_parts(const File& file, File::Extent whole) try {
  const std::vector<File::Extent> parts = cut_into_parts(file, whole);
  Tally sum;
  std::mutex sum_guard;
  os::run_jobs(parts.size(), true, [&](std::size_t index) {
    FilePart part(file, parts[index]);
    Cursor cursor(part);
    const Tally tally = tally_the_rest(cursor);
    if (cursor.has_ended_in_comment() && index + 1 < parts.size())
      throw Error("a comment was cut in two");
    const std::scoped_lock lock(sum_guard);
    sum += tally;
  });
  return sum;
} catch (const Error&) {
  return std::nullopt;
}

Tally read_tally(std::string_view text, const Notice& notice) {
  Cursor cursor(text);
  skip_to_first_code(cursor, notice);
  return tally_the_rest(cursor);
}

Tally read_tally(Source& source, const Notice& notice) {
  Cursor cursor(source);
  skip_to_first_code(cursor, notice);
  return tally_the_rest_of(dynamic_cast<File*>(&source), cursor);
}

Puzzle Puzzle::read(std::string_view text) { return read_puzzle(Cursor(text), nullptr, {}); }

Puzzle Puzzle::read(File& file, const Notice& notice) {
  return read_puzzle(Cursor(file), &file, notice);
}

Puzzle Puzzle::of(std::span<const Code> codes) {
  Puzzle puzzle;
  for (const Code code : codes) puzzle.add(code);
  return puzzle;
}

const Puzzle& Puzzle::example() {
  static const Puzzle example = read(example_codes);
  return example;
}

void Puzzle::add(Code code) {
  tally.add(code);
  if (kept_digits_.size() < most_kept_codes && code.digits().size() <= Code::word_digits)
    kept_digits_.emplace_back(code.digits());
}

std::vector<Code> Puzzle::codes() const {
  if (kept_digits_.size() != tally.code_count()) return {};
  return mapped(kept_digits_, CheckedDigits::code);
}

}  // namespace keypad
