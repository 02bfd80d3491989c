// Users' text, made safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wend {

/// Whether a byte of UTF-8 is not the first of its character.
[[nodiscard]] constexpr bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
}

/// The length of the well-formed UTF-8 character at the front of the text, or 0 if there is none.
[[nodiscard]] std::size_t character_length(std::string_view text);

/// Spells control characters and broken UTF-8 as "\x1b", so that users' text stays text.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace wend
