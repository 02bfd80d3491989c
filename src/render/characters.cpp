#include "render/characters.hpp"

#include "core/printable.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"

namespace wend::render {

std::u32string characters_of(std::string_view text) {
  const std::string safe = printable(text);
  std::u32string characters;
  for (std::string_view left = safe; !left.empty();) characters += take_character(left);
  return characters;
}

std::string encoded(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) text += to_utf8(character);
  return text;
}

std::string shortened(std::string_view text, std::size_t most) {
  const std::u32string characters = characters_of(text);
  if (characters.size() <= most) return encoded(characters);
  return encoded(characters.substr(0, most - 1)) + "…";
}

std::string as_markup(std::string_view text) {
  std::string markup;
  for (const char byte : printable(text)) {
    const bool special = std::string_view("<>&\"'").find(byte) != std::string_view::npos;
    markup += special ? concat("&#", static_cast<int>(byte), ';') : std::string(1, byte);
  }
  return markup;
}

}  // namespace wend::render
