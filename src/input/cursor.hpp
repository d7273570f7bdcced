// A place in a stream of text. It holds what codes, answers and key sequences have in common: the
// byte order mark, line ends, spaces, comments, and errors that show where they are.
#pragma once

#include <cassert>
#include <memory>

#include "core/text.hpp"
#include "keypad/source.hpp"

namespace keypad {

class Cursor {
 public:
  static constexpr int end = -1;
  static constexpr ByteSet white_space{" \t\r\n"};

  explicit Cursor(std::string_view text, std::string_view name = "<text>")
      : name_(name), first_(text.data()), next_(first_), last_(first_ + text.size()) {}
  explicit Cursor(Source& source) : name_(source.name()), source_(&source) {}

  /// The byte that lies `ahead` of the cursor, or `end`. Views handed out earlier may go stale.
  int peek(std::size_t ahead = 0) {
    if (ahead >= buffered().size() && !fill(ahead + 1)) return end;
    return static_cast<unsigned char>(next_[ahead]);
  }

  /// The bytes that can be seen without reading more.
  std::string_view buffered() const { return {next_, static_cast<std::size_t>(last_ - next_)}; }

  /// The next so many bytes, or all that there are.
  std::string_view head(std::size_t bytes) {
    fill(bytes);
    return buffered().substr(0, bytes);
  }

  /// The length of the run of digits ahead. It stops looking soon after `limit`.
  std::size_t digits_ahead(std::size_t limit) {
    std::size_t length = 0;
    do {
      length += leading_digits(buffered().substr(length));
    } while (length == buffered().size() && length <= limit && fill(length + 1));
    return length;
  }

  struct Character {
    char32_t code_point;
    std::size_t bytes;
  };
  /// The character that starts `ahead` of the cursor. Fails if the bytes there are not text.
  Character character(std::size_t ahead = 0);

  /// Passes ASCII bytes that have been seen and hold no line end.
  std::string_view take(std::size_t bytes) {
    assert(bytes <= buffered().size());
    next_ += bytes;
    return {next_ - bytes, bytes};
  }

  /// Passes one byte beyond ASCII, of a character or of another encoding.
  std::string_view take_wide() {
    if (is_continuation_byte(*next_)) ++line_start_;
    return take(1);
  }

  /// Passes `times` stretches of `period` bytes, already seen to have the same line ends.
  void skip_repeats(std::size_t period, std::size_t times);

  void skip_byte_order_mark() {
    if (peek() != 0xEF || peek(1) != 0xBB || peek(2) != 0xBF) return;
    next_ += 3;
    line_start_ = offset();
  }

  /// The bytes in the space, tab or no-break space that starts `ahead`; 0 if there is none.
  std::size_t space_at(std::size_t ahead) {
    const int byte = peek(ahead);
    if (byte == ' ' || byte == '\t') return 1;
    return byte == 0xC2 && peek(ahead + 1) == 0xA0 ? 2 : 0;
  }

  /// Whether the line has nothing more from there on, but perhaps a comment.
  bool line_is_over(std::size_t ahead = 0) {
    const int byte = peek(ahead);
    return byte == '\n' || byte == '\r' || byte == '#' || byte == end;
  }

  void skip_spaces() {
    while (const std::size_t bytes = space_at(0)) skip_character(bytes);
  }

  /// Passes spaces, line ends, comments, and any other ASCII in `blanks`.
  void skip_blanks(const ByteSet& blanks = white_space) {
    for (;;) {
      if (const int byte = peek(); blanks.contains(byte)) {
        ++next_;
        if (byte == '\n' || (byte == '\r' && peek() != '\n')) {
          ++line_;
          line_start_ = offset();
        }
      } else if (byte == '#') {
        skip_rest_of_line();
      } else if (const std::size_t bytes = space_at(0)) {
        skip_character(bytes);
      } else {
        return;
      }
    }
  }

  /// Passes any bytes up to the line end.
  void skip_rest_of_line();

  bool has_ended_in_comment() const { return has_ended_in_comment_; }
  std::string_view name() const { return name_; }
  std::uint64_t line() const { return line_; }
  std::uint64_t offset() const { return discarded_ + static_cast<std::uint64_t>(next_ - first_); }

  /// Throws `NAME:LINE:COLUMN: problem`, with an excerpt and a caret, for the place `ahead`.
  [[noreturn]] void fail(std::size_t ahead, std::string_view problem, Error::Cause cause = {});

 private:
  bool fill(std::size_t wanted);
  void make_room();
  std::optional<Character> decode(std::size_t ahead);

  void skip_character(std::size_t bytes) {
    next_ += bytes;
    line_start_ += bytes - 1;
  }

  std::string_view name_;
  Source* source_ = nullptr;        // null once there is no more to read
  std::unique_ptr<char[]> buffer_;  // NOLINT(*-avoid-c-arrays): a vector would touch every page
  std::size_t capacity_ = 0;

  //   first_          next_              last_
  //   | for excerpts  | not yet passed   | free
  const char* first_ = "";
  const char* next_ = first_;
  const char* last_ = first_;
  std::uint64_t discarded_ = 0;

  bool has_ended_in_comment_ = false;
  std::uint64_t line_ = 1;
  std::uint64_t line_start_ = 0;  // moved on by wide characters, so that columns count each once
};

}  // namespace keypad
