// Standard output, buffered, with every failure reported.
#pragma once

#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace keypad::cli {

inline constexpr std::string_view program_name = "keypad-solve";

/// There is one, made by `main`.
class Output {
 public:
  Output();

  void write(std::string_view text) {
    if (text.size() > buffer_.size() - used_) return write_past_buffer(text);
    std::memcpy(buffer_.data() + used_, text.data(), text.size());
    used_ += text.size();
  }

  /// For text that is never changed or freed, even at exit: a pipe takes it without a copy.
  void write_immortal(std::string_view text);

  void flush();

  /// After an error: sends what it can, without a second error to hide the first.
  void abandon();

 private:
  void write_past_buffer(std::string_view text);

  std::span<char> buffer_;
  std::size_t used_ = 0;
};

/// A line on standard error, behind the program's name.
void tell(const std::string& message);

}  // namespace keypad::cli
