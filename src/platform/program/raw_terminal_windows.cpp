#ifdef _WIN32
#include <array>
#include <utility>

#include "platform/program/raw_terminal.hpp"
#include "platform/program/streams.hpp"
#include "platform/windows.hpp"

namespace wend {
namespace {

/// The console's keyboard, even if the puzzle came on standard input.
HANDLE open_keyboard() {
  return CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                     nullptr, OPEN_EXISTING, 0, nullptr);
}

/// What a terminal of another system sends for a key.
std::wstring sequence_of(const KEY_EVENT_RECORD& key) {
  using Named = std::pair<WORD, const wchar_t*>;
  constexpr std::array named{Named{VK_UP, L"\x1b[A"},     Named{VK_DOWN, L"\x1b[B"},
                             Named{VK_RIGHT, L"\x1b[C"},  Named{VK_LEFT, L"\x1b[D"},
                             Named{VK_HOME, L"\x1b[H"},   Named{VK_END, L"\x1b[F"},
                             Named{VK_PRIOR, L"\x1b[5~"}, Named{VK_NEXT, L"\x1b[6~"}};
  for (const auto& [code, sequence] : named) {
    if (key.wVirtualKeyCode == code) return sequence;
  }
  return std::wstring(key.uChar.UnicodeChar == 0 ? 0 : 1, key.uChar.UnicodeChar);
}

/// The next output reports a failure.
void send_to_console(std::string_view bytes) { write_to(Stream::output, bytes); }

}  // namespace

class RawTerminal::State {
 public:
  State() : keyboard_(open_keyboard()) {
    GetConsoleMode(keyboard_.get(), &usual_);
    constexpr DWORD by_lines = ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT;
    SetConsoleMode(keyboard_.get(), (usual_ & ~by_lines) | ENABLE_WINDOW_INPUT);
    send_to_console(take_screen);
  }
  ~State() {
    send_to_console(give_screen_back);
    FlushConsoleInputBuffer(keyboard_.get());  // keys typed ahead are not for the shell
    SetConsoleMode(keyboard_.get(), usual_);
  }

  bool was_resized() { return std::exchange(resized_, false); }

  std::optional<std::string> read_keys(int milliseconds) {
    const DWORD wait = milliseconds < 0 ? INFINITE : static_cast<DWORD>(milliseconds);
    if (WaitForSingleObject(keyboard_.get(), wait) == WAIT_TIMEOUT) return "";
    std::array<INPUT_RECORD, 128> events{};
    DWORD count = 0;
    const auto room = static_cast<DWORD>(events.size());
    if (ReadConsoleInputW(keyboard_.get(), events.data(), room, &count) == 0) return std::nullopt;
    std::wstring keys;
    for (DWORD i = 0; i < count; ++i) {
      resized_ = resized_ || events[i].EventType == WINDOW_BUFFER_SIZE_EVENT;
      const KEY_EVENT_RECORD& key = events[i].Event.KeyEvent;
      if (events[i].EventType != KEY_EVENT || key.bKeyDown == 0) continue;
      for (WORD repeat = 0; repeat < key.wRepeatCount; ++repeat) keys += sequence_of(key);
    }
    return to_utf8(keys);
  }

 private:
  OwnedHandle keyboard_;
  DWORD usual_ = 0;
  bool resized_ = false;
};

bool RawTerminal::available() {
  return can_move_cursor(Stream::output) && OwnedHandle(open_keyboard()).is_open();
}

RawTerminal::RawTerminal() : state_(std::make_unique<State>()) {}

RawTerminal::~RawTerminal() = default;

bool RawTerminal::obey_signals() { return state_->was_resized(); }

std::optional<std::string> RawTerminal::read_keys(int milliseconds) {
  return state_->read_keys(milliseconds);
}

}  // namespace wend
#endif
