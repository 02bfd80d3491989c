// Text for people: safe on a terminal, coloured only there, and wrapped to fit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace wend::cli {

[[nodiscard]] bool output_is_terminal();
/// Standard output is a terminal that is not dumb, and NO_COLOR is not set.
[[nodiscard]] bool use_colour();
/// Standard error is a terminal that can redraw a line.
[[nodiscard]] bool can_show_status();
/// The width of the terminal on a descriptor, or 100 if there is none.
[[nodiscard]] std::size_t columns(int descriptor = 1);

enum class Style : std::uint8_t { plain, bold, dim, good, bad, warning, route, key, door };

/// The text in a style, if standard output takes colour.
[[nodiscard]] std::string styled(Style style, std::string_view text);

/// Breaks text at spaces. The first line begins with `lead`; the others are indented as far.
[[nodiscard]] std::string wrapped(std::string_view lead, std::string_view text, std::size_t width);

/// The text and then spaces, or spaces and then the text, to fill a width.
[[nodiscard]] std::string padded(std::string_view text, std::size_t width);
[[nodiscard]] std::string right_aligned(std::string_view text, std::size_t width);

}  // namespace wend::cli
