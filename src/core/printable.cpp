#include "core/printable.hpp"

#include "core/text.hpp"
#include "core/utf8.hpp"

namespace wend {

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto first = static_cast<unsigned char>(text.front());
    std::size_t length = character_length(text);
    const bool high_control =
        length == 2 && first == 0xc2 && static_cast<unsigned char>(text[1]) < 0xa0;
    if (length == 0 || first < ' ' || first == 0x7f || high_control) {
      constexpr std::string_view digits = "0123456789abcdef";
      safe += concat("\\x", digits[first / 16], digits[first % 16]);
      length = 1;
    } else {
      safe += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return safe;
}

}  // namespace wend
