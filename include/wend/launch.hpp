// Running another program on an input, as the command `test` has its host do.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace wend {

struct Launch {
  /// The program and its arguments; no shell reads them. `{}` in a word stands for the path of a
  /// file that holds the input. Without one, the input is its standard input.
  std::vector<std::string> command;
  std::string input;
  double seconds = 10;                              ///< after which it is ended
  std::size_t most_bytes = std::size_t{16} << 20U;  ///< of output and errors together
  const std::atomic<bool>* cancel = nullptr;        ///< as in `Limits`
};

/// What came of a launch.
struct Ending {
  enum class Cause : std::uint8_t { finished, crashed, out_of_time, flooded, cancelled };
  Cause cause = Cause::finished;
  std::string how;  ///< it crashed: "exit code 1", "signal 11, Segmentation fault"
  std::string output;
  std::string errors;
  bool input_unread = false;  ///< it is known to have taken nothing from its standard input
};

/// Whatever the program started is ended with it.
/// Throws `Error` if the program cannot be started. WebAssembly does not have this function.
[[nodiscard]] Ending launch(const Launch& wanted);

}  // namespace wend
