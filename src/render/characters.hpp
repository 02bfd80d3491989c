// Text as the characters that get drawn.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wend::render {

/// `printable`, and also free of the characters that XML forbids or that reverse the text.
[[nodiscard]] std::string as_plain_text(std::string_view text);

/// The characters of `as_plain_text(text)`.
[[nodiscard]] std::u32string characters_of(std::string_view text);

/// In UTF-8.
[[nodiscard]] std::string encoded(std::u32string_view characters);

/// At most `most` characters, of which the last is "…" if some are left out.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t most);

/// For the text or an attribute of an SVG or HTML element.
[[nodiscard]] std::string as_markup(std::string_view text);

}  // namespace wend::render
