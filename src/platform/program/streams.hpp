// The arguments and the standard streams. This folder is linked into the program alone.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace wend {

enum class Stream : std::uint8_t { input, output, errors };

/// The words after the program's name, in UTF-8, from what `main` was given.
[[nodiscard]] std::vector<std::string> program_arguments(int count, char** words);

/// Ready to give its bytes as they are.
[[nodiscard]] std::FILE* standard_input();

[[nodiscard]] bool is_terminal(Stream stream);
[[nodiscard]] bool obeys_escapes(Stream stream);
/// A terminal that obeys escape sequences, and that TERM does not call dumb.
[[nodiscard]] bool can_move_cursor(Stream stream);
/// Standard output is such a terminal, and NO_COLOR is not set.
[[nodiscard]] bool can_use_colour();

struct WindowSize {
  int columns = 0;
  int rows = 0;
};

/// Zero where it is not known.
[[nodiscard]] WindowSize window_size(Stream stream);

/// Unbuffered. What could not be written is left in `bytes`.
std::error_code write_to(Stream stream, std::string_view& bytes);

}  // namespace wend
