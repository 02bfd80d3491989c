// Users' text, made safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wend {

/// Whether the well-formed character at an offset is a control code, turns the direction of
/// writing or cannot be seen. Joiners and variation selectors are let through after a character
/// beyond ASCII, since emoji and several scripts are spelt with them.
[[nodiscard]] bool is_hidden_at(std::string_view text, std::size_t offset);

/// Spells out those, as "\x1b" or "\u202e", and broken UTF-8, so that users' text stays text.
[[nodiscard]] std::string printable(std::string_view text);

/// In small letters, with zeros in front up to `least` digits.
[[nodiscard]] std::string hexadecimal(char32_t code, std::size_t least);

}  // namespace wend
