// Patterns for names, and the names of files and levels.
#pragma once

#include <string>
#include <string_view>

namespace wend::editors {

/// In a pattern, `*` stands for any text and `?` for any one character.
[[nodiscard]] bool fits_pattern(std::string_view pattern, std::string_view text);

/// "maps/cellar.tmx" is also called "cellar.tmx", "maps/cellar" and "cellar".
[[nodiscard]] bool is_called(std::string_view level, std::string_view pattern);

/// With forward slashes, and without "./" or "folder/../".
[[nodiscard]] std::string tidy_path(std::string_view path);

}  // namespace wend::editors
