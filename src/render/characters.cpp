#include "render/characters.hpp"

#include "core/printable.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"

namespace wend::render {
namespace {

bool misleads(char32_t character) {
  return (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069) || character == 0xfffe || character == 0xffff;
}

}  // namespace

std::u32string characters_of(std::string_view text) {
  const std::string safe = printable(text);
  std::u32string characters;
  for (std::string_view left = safe; !left.empty();) {
    const char32_t character = take_character(left);
    characters += misleads(character) ? U'\ufffd' : character;
  }
  return characters;
}

std::string encoded(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) text += to_utf8(character);
  return text;
}

std::string as_plain_text(std::string_view text) { return encoded(characters_of(text)); }

std::string shortened(std::string_view text, std::size_t most) {
  const std::u32string characters = characters_of(text);
  if (characters.size() <= most) return encoded(characters);
  return encoded(characters.substr(0, most - 1)) + "…";
}

std::string as_markup(std::string_view text) {
  std::string markup;
  for (const char byte : as_plain_text(text)) {
    const bool special = std::string_view("<>&\"'").find(byte) != std::string_view::npos;
    markup += special ? concat("&#", static_cast<int>(byte), ';') : std::string(1, byte);
  }
  return markup;
}

}  // namespace wend::render
