// The standard streams, and writing files. This folder is linked into the program alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace wend {

enum class Stream : std::uint8_t { input, output, errors };

[[nodiscard]] bool is_terminal(Stream stream);
/// A terminal that obeys escape sequences.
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

/// Writes a file beside `path` and renames it, so that a failure leaves an older file as it was.
/// Throws `Error`.
void write_file(const std::string& path, std::string_view bytes);

/// The same for all paths to one file, and absent if there is no such file.
[[nodiscard]] std::optional<std::string> file_identity(const std::string& path);

}  // namespace wend
