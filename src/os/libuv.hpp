// libuv's errors as exceptions, and its loops and handles as objects that close themselves.
#pragma once

#include <uv.h>

#include <cerrno>
#include <system_error>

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

}  // namespace keypad::os
