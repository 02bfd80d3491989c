// The Windows API, which takes UTF-16. Only files for Windows include this.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>

namespace wend {

[[nodiscard]] std::wstring to_utf16(std::string_view text);
[[nodiscard]] std::string to_utf8(std::wstring_view text);

/// `GetLastError`, as the POSIX error of the same meaning if there is one.
[[nodiscard]] std::error_code last_error();

/// What could not be written is left in `bytes`.
std::error_code write_all(HANDLE file, std::string_view& bytes);

/// Closes a handle, which may be `INVALID_HANDLE_VALUE`.
class OwnedHandle {
 public:
  explicit OwnedHandle(HANDLE handle) : handle_(handle) {}
  OwnedHandle(const OwnedHandle&) = delete;
  OwnedHandle& operator=(const OwnedHandle&) = delete;
  ~OwnedHandle() {
    if (is_open()) CloseHandle(handle_);
  }

  [[nodiscard]] bool is_open() const { return handle_ != INVALID_HANDLE_VALUE; }
  [[nodiscard]] HANDLE get() const { return handle_; }

 private:
  HANDLE handle_;
};

}  // namespace wend
