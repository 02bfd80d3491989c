#include "formats/toml_writing.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend {

std::string toml_string(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string written = "\"";
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned code = static_cast<unsigned char>(text[i]);
    const bool high_control =
        code == 0xc2U && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xa0U;
    if (high_control) code = static_cast<unsigned char>(text[++i]);
    if (high_control || code < 0x20U || code == 0x7fU) {
      written += {'\\', 'u', '0', '0', digits[code >> 4U], digits[code & 15U]};
      continue;
    }
    if (code == '"' || code == '\\') written += '\\';
    written += text[i];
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
