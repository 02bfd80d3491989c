// Text as the characters that get drawn.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/printable.hpp"

namespace wend::render {

/// The characters of `printable(text)`.
[[nodiscard]] std::u32string characters_of(std::string_view text);

/// In UTF-8.
[[nodiscard]] std::string encoded(std::u32string_view characters);

/// At most `most` characters, of which the last is "…" if some are left out.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t most);

/// For the text or an attribute of an SVG or HTML element.
[[nodiscard]] std::string as_markup(std::string_view text);

}  // namespace wend::render
