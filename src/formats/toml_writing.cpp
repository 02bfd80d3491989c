#include "formats/toml_writing.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

/// Controls, odd blanks, line ends, and marks of width or direction.
bool cannot_be_seen(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0xA0) || code == 0x200B || code == 0x200E ||
         code == 0x200F || (code >= 0x2028 && code <= 0x202F) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
}

}  // namespace

std::string toml_string(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string written = "\"";
  while (!text.empty()) {
    const std::string_view character =
        text.substr(0, std::max<std::size_t>(character_length(text), 1));
    text.remove_prefix(character.size());
    std::string_view copy = character;
    const char32_t code = take_character(copy);
    if (cannot_be_seen(code)) {
      written += "\\u";
      for (const unsigned shift : {12U, 8U, 4U, 0U}) written += digits[code >> shift & 15U];
      continue;
    }
    if (code == '"' || code == '\\') written += '\\';
    written += character;
  }
  return written + '"';
}

std::string toml_key(std::string_view name) {
  const bool bare = !name.empty() && std::ranges::all_of(name, [](char letter) {
    return is_letter(letter) || is_digit(letter) || letter == '_' || letter == '-';
  });
  return bare ? std::string(name) : toml_string(name);
}

std::string toml_place(Place place) { return concat('[', place.x, ", ", place.y, ']'); }

std::string toml_one_or_many(const std::vector<std::string>& values) {
  return values.size() == 1 ? values.front() : concat('[', join(values, ", "), ']');
}

std::string toml_table(const std::vector<std::string>& entries) {
  return concat("{ ", join(entries, ", "), " }");
}

}  // namespace wend
