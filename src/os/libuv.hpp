// libuv's errors as exceptions, and its loops and handles as objects that close themselves.
#pragma once

#include <uv.h>

#include <cerrno>
#include <system_error>

namespace keypad::os {

inline int checked(int result) {
  if (result >= 0) return result;
  // libuv's numbers are errno's only on POSIX systems.
  if (result == UV_ENOENT) throw std::system_error(ENOENT, std::generic_category());
  if (result == UV_EACCES) throw std::system_error(EACCES, std::generic_category());
  throw std::system_error(UV_EIO == -EIO ? -result : EIO, std::generic_category());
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
