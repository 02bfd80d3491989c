#pragma once

namespace wend {

/// The columns that a terminal gives a character: 0, 1 or 2.
[[nodiscard]] int character_width(char32_t character);

}  // namespace wend
