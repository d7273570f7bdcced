// Where bytes come from.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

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

}  // namespace keypad
