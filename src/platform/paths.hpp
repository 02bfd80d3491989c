// The parts of a path. Paths are UTF-8 on every system.
#pragma once

#include <string>
#include <string_view>

namespace wend {

#ifdef _WIN32
inline constexpr std::string_view folder_marks = "/\\";
inline constexpr bool has_drives = true;
#else
inline constexpr std::string_view folder_marks = "/";
inline constexpr bool has_drives = false;
#endif

/// With its last slash; empty for a bare name.
[[nodiscard]] inline std::string_view folder_of(std::string_view path) {
  return path.substr(0, path.find_last_of(folder_marks) + 1);
}

[[nodiscard]] inline std::string_view file_name_of(std::string_view path) {
  return path.substr(folder_of(path).size());
}

/// A path that a file names, which starts from that file's folder and may have either slash.
[[nodiscard]] inline std::string path_beside(std::string_view file, std::string path) {
  for (char& character : path) character = character == '\\' ? '/' : character;
  const bool absolute = path.starts_with('/') || (has_drives && path.find(":/") == 1);
  return absolute ? path : path.insert(0, folder_of(file));
}

}  // namespace wend
