// Takes over the terminal, and gives it back as it was: at the end, for the length of a Ctrl-Z,
// and when the program is told to terminate. One at a time.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace wend {

class RawTerminal {
 public:
  /// Standard output is a terminal that can move its cursor, and there is a keyboard to read.
  [[nodiscard]] static bool available();

  RawTerminal();
  ~RawTerminal();

  /// Acts on the signals that have come. If there were any, the screen may have changed.
  bool obey_signals();
  /// Waits at most so long for a key. Absent if the keyboard has gone away.
  std::optional<std::string> read_keys(int milliseconds);

 private:
  /// The other screen, with no cursor and no wrapping at the right edge.
  static constexpr std::string_view take_screen = "\x1b[?1049h\x1b[?25l\x1b[?7l";
  static constexpr std::string_view give_screen_back = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

  class State;
  std::unique_ptr<State> state_;
};

}  // namespace wend
