// Where bytes come from, and whole inputs to tallies.
#pragma once

#include <functional>

#include "keypad/tally.hpp"

namespace keypad {

namespace os {
enum class Descriptor : int;
}

/// Told of a skipped title, as a line fit to show on a terminal.
using Notice = std::function<void(const std::string&)>;

class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  /// Fills a prefix of `buffer` and returns its length: 0 only at the end.
  virtual std::size_t read(std::span<char> buffer) = 0;

  /// For messages.
  virtual std::string_view name() const = 0;
};

class File : public Source {
 public:
  /// `-` is standard input.
  explicit File(const std::string& path);
  ~File() override;

  std::size_t read(std::span<char> buffer) override;
  std::string_view name() const override { return name_; }

  /// The part of a regular file that was unread when it was opened.
  struct Extent {
    std::uint64_t begin;
    std::uint64_t end;
  };
  const std::optional<Extent>& extent() const { return extent_; }

  /// For regular files. Threads may call it at the same time.
  std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const;

  /// Leaves a regular file as if `read` had been used for all of it.
  void skip_to_end() const;

 private:
  std::string name_;
  bool owned_;
  os::Descriptor descriptor_;
  std::optional<Extent> extent_;
};

Tally read_tally(std::string_view text, const Notice& notice = {});

/// A large regular `File` is shared among threads.
Tally read_tally(Source& source, const Notice& notice = {});

/// An input for diagnosis: its tally and, if it is small, the codes themselves.
class Puzzle {
 public:
  static constexpr std::size_t most_kept_codes = 100;

  static Puzzle read(std::string_view text);
  static Puzzle read(File& file, const Notice& notice = {});
  static Puzzle of(std::span<const Code> codes);
  static Puzzle of(Code code) { return of({&code, 1}); }
  static const Puzzle& example();

  void add(Code code);

  /// Views of all the codes; or none, if there are too many or one is longer than a word.
  std::vector<Code> codes() const;

  Tally tally;

 private:
  std::vector<std::string> kept_digits_;
};

}  // namespace keypad
