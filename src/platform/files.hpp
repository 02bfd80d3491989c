// Reading and writing files. Failures throw `Error` with the file's name and the cause.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wend {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20U;

/// Throws `Error`, naming the file and the limit, if `size` is over `max_file_bytes`.
void require_within_file_limit(std::uint64_t size, std::string_view name);

/// Refuses folders, and anything over 256 MiB.
[[nodiscard]] std::string read_file(const std::string& path);

/// As `read_file`, for a path that another file names: it refuses pipes and devices too, since
/// they could keep the reader waiting for ever.
[[nodiscard]] std::string read_regular_file(const std::string& path);

/// The `.tiled-project` files in a file's folder, or else in the nearest above it that has any.
[[nodiscard]] std::vector<std::string> tiled_projects_round(const std::string& file);

/// The names in a folder, which ends with a slash or is empty. None if it cannot be read.
[[nodiscard]] std::vector<std::string> list_folder(const std::string& folder);

/// Reads an unused stream, such as `stdin`, to its end or to the limit.
[[nodiscard]] std::string read_stream(std::FILE* stream, std::string_view name);

/// Writes a file beside `path` and renames it, so that a failure leaves an older file as it was.
/// Throws `Error`.
void write_file(const std::string& path, std::string_view bytes);

/// The same for all paths to one file, and absent if there is no such file.
[[nodiscard]] std::optional<std::string> file_identity(const std::string& path);

}  // namespace wend
