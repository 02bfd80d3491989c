// What each system does in its own way with files. `files.hpp` is built on this.
#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace wend {

struct FileStatus {
  enum class Type : std::uint8_t { regular, folder, other };
  Type type = Type::other;
  std::uint64_t size = 0;
  std::string identity;  ///< the same for all paths to one file
};

/// Absent if there is no such file.
[[nodiscard]] std::optional<FileStatus> status_of(const std::string& path);
[[nodiscard]] std::optional<FileStatus> status_of(std::FILE* stream);

/// As `std::fopen` does, in binary.
[[nodiscard]] std::FILE* open_for_reading(const std::string& path);

/// Empty if the folder cannot be read.
[[nodiscard]] std::vector<std::string> names_in(const std::string& folder);

/// Writes a file beside `path` and renames it. A link stays a link, and a device or a pipe, which
/// cannot be replaced, is written to.
[[nodiscard]] std::error_code replace_file(const std::string& path, std::string_view bytes);

#ifndef _WIN32
/// What could not be written is left in `bytes`.
std::error_code write_all(int descriptor, std::string_view& bytes);
#endif

}  // namespace wend
