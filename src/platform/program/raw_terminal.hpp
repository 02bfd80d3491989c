// Takes over the terminal, and gives it back as it was: at the end, for the length of a Ctrl-Z,
// and when the program is told to terminate. One at a time.
#pragma once

#include <memory>
#include <optional>
#include <string>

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
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace wend
