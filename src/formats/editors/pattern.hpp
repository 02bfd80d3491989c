#pragma once

#include <string_view>

namespace wend::editors {

/// In a pattern, `*` stands for any text and `?` for any one character.
[[nodiscard]] bool fits_pattern(std::string_view pattern, std::string_view text);

}  // namespace wend::editors
