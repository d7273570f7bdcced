// What the Windows sources share.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// Only after windows.h:
#include <io.h>

#include <string>
#include <string_view>

#include "os/file.hpp"

namespace keypad::os {

inline HANDLE handle_of(Descriptor file) {
  return reinterpret_cast<HANDLE>(::_get_osfhandle(static_cast<int>(file)));
}

inline bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle, &mode) != 0;
}

inline std::wstring to_wide(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(static_cast<std::size_t>(
      ::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

inline std::string to_utf8(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  const int size = static_cast<int>(wide.size());
  text.resize(static_cast<std::size_t>(::WideCharToMultiByte(
      CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr, nullptr)));
  return text;
}

}  // namespace keypad::os
