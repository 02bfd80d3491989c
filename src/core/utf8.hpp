// The characters of UTF-8 text.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace wend {

/// Whether a byte is not the first of its character.
[[nodiscard]] constexpr bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
}

/// The length of the well-formed character at the front of the text, or 0 if there is none.
[[nodiscard]] inline std::size_t character_length(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) return 1;
  const std::size_t length = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
  if (first < 0xc2 || first > 0xf4 || text.size() < length) return 0;
  if (!std::ranges::all_of(text.substr(1, length - 1), is_continuation)) return 0;
  const auto second = static_cast<unsigned char>(text[1]);
  const bool overlong = (first == 0xe0 && second < 0xa0) || (first == 0xf0 && second < 0x90);
  const bool no_character = (first == 0xed && second >= 0xa0) || (first == 0xf4 && second >= 0x90);
  return overlong || no_character ? 0 : length;
}

/// Removes the first character from valid, non-empty text, and returns it.
inline char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<std::uint8_t>(text.front());
  const auto ones = static_cast<std::size_t>(std::countl_one(lead));
  const std::size_t length = std::clamp<std::size_t>(ones, 1, text.size());
  char32_t code = lead & (0x7FU >> ones);
  for (std::size_t i = 1; i < length; ++i) code = code << 6U | (std::uint8_t(text[i]) & 0x3FU);
  text.remove_prefix(length);
  return code;
}

[[nodiscard]] inline std::size_t count_characters(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation));
}

[[nodiscard]] inline std::string to_utf8(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  const unsigned length = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
  std::string bytes(length, '\0');
  for (unsigned i = length - 1; i > 0; --i, character >>= 6U) {
    bytes[i] = static_cast<char>(0x80U | (character & 0x3FU));
  }
  bytes[0] = static_cast<char>(0xFF00U >> length | character);
  return bytes;
}

}  // namespace wend
