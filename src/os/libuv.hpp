// libuv's errors as exceptions, its handles as objects, and what it leaves to each platform.
#pragma once

#include <uv.h>

#include <cerrno>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <vector>

namespace keypad::os {

inline int checked(int result) {
  static const struct : std::error_category {
    const char* name() const noexcept override { return "libuv"; }
    std::string message(int number) const override { return uv_strerror(number); }
  } category;
  if (result >= 0) return result;
  if (result == UV_ENOENT) throw std::system_error(ENOENT, std::generic_category());
  throw std::system_error(result, category);
}

/// A libuv handle. Closing one takes a turn of its loop.
template <class Kind>
struct Handle : Kind {
  explicit Handle(void* owner) : Kind{} { this->data = owner; }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() {
    if (this->loop == nullptr) return;
    uv_close(reinterpret_cast<uv_handle_t*>(this), [](uv_handle_t* self) { self->data = nullptr; });
    while (this->data != nullptr) uv_run(this->loop, UV_RUN_NOWAIT);
  }
};

struct BareLoop : uv_loop_t {
  BareLoop() : uv_loop_t{} { checked(uv_loop_init(this)); }
  ~BareLoop() { uv_loop_close(this); }
};

struct Launch;

/// Readies this process to keep hold of all its descendants. Gives the flags to start them with.
unsigned hold_descendants();

/// Ends `child` and all that it started, or once it has ended and been waited for, the rest.
void end_tree(int child, bool has_ended);

/// The catchable signals that would end this process.
std::vector<int> ending_signals();

/// Whether `signal` can come from a faulty instruction, which a handler would only repeat.
bool is_fault(int signal);

/// The folders in a list such as `PATH`.
std::vector<std::filesystem::path> search_path(std::string_view list);

/// Readies a launch for libuv, and gives any more flags that it needs.
unsigned adapt(Launch& launch);

}  // namespace keypad::os
