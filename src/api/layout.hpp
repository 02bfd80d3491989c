// Text for people: coloured where the display takes it, and wrapped to fit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "wend/api.hpp"

namespace wend::api {

enum class Style : std::uint8_t { bold, dim, good, bad, warning, route };

/// The text in a style, if the display takes colour.
[[nodiscard]] std::string styled(const Display& display, Style style, std::string_view text);

/// Breaks text at spaces. The first line begins with `lead`; the others are indented as far.
[[nodiscard]] std::string wrapped(std::string_view lead, std::string_view text, std::size_t width);

/// The text and then spaces, or spaces and then the text, to fill a width.
[[nodiscard]] std::string padded(std::string_view text, std::size_t width);
[[nodiscard]] std::string right_aligned(std::string_view text, std::size_t width);

}  // namespace wend::api
