// A console is given UTF-16, so its code page does not matter. Files and pipes get the same bytes
// as on other systems: UTF-8, with no carriage returns.
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>

#include <array>
#include <memory>

#include "platform/program/streams.hpp"
#include "platform/windows.hpp"
// This one needs windows.h before it.
#include <shellapi.h>

namespace wend {
namespace {

HANDLE handle_of(Stream stream) {
  constexpr std::array names{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  return GetStdHandle(names[static_cast<std::size_t>(stream)]);
}

/// Wine's console accepts the mode below, but then counts escape sequences as text.
bool is_wine() {
  return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
}

/// Has a console obey escape sequences while this lives, as those of Windows 10 and later can.
class EscapeMode {
 public:
  explicit EscapeMode(Stream stream) : console_(handle_of(stream)) {
    constexpr DWORD wanted = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    on_ = !is_wine() && GetConsoleMode(console_, &usual_) != 0 &&
          SetConsoleMode(console_, usual_ | wanted) != 0;
  }
  ~EscapeMode() {
    if (on_) SetConsoleMode(console_, usual_);
  }

  [[nodiscard]] bool on() const { return on_; }

 private:
  HANDLE console_;
  DWORD usual_ = 0;
  bool on_ = false;
};

}  // namespace

std::vector<std::string> program_arguments(int /*count*/, char** /*words*/) {
  int count = 0;
  const std::unique_ptr<LPWSTR[], decltype(&LocalFree)> words(
      CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(to_utf8(words[i]));
  return arguments;
}

std::FILE* standard_input() {
  // At a console, text mode lets Ctrl-Z end the input.
  if (!is_terminal(Stream::input)) _setmode(_fileno(stdin), _O_BINARY);
  return stdin;
}

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool obeys_escapes(Stream stream) {
  static const EscapeMode output(Stream::output);
  static const EscapeMode errors(Stream::errors);
  return (stream == Stream::errors ? errors : output).on();
}

WindowSize window_size(Stream stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(stream), &screen) == 0) return {};
  const SMALL_RECT& window = screen.srWindow;
  return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

std::error_code write_to(Stream stream, std::string_view& bytes) {
  if (!is_terminal(stream)) return write_all(handle_of(stream), bytes);
  const std::wstring wide = to_utf16(bytes);
  DWORD written = 0;
  for (std::wstring_view left = wide; !left.empty(); left.remove_prefix(written)) {
    const auto size = static_cast<DWORD>(left.size());
    if (WriteConsoleW(handle_of(stream), left.data(), size, &written, nullptr) == 0) {
      return last_error();
    }
  }
  bytes = {};
  return {};
}

}  // namespace wend
#endif
