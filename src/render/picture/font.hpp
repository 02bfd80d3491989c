// The embedded font, DejaVu Sans.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "render/picture/drawing.hpp"

namespace wend::render {

[[nodiscard]] bool font_has(char32_t character);

[[nodiscard]] double text_width(std::string_view words, double size, bool bold = false);

/// A piece of the outline of a letter.
struct Contour {
  enum class Kind : std::uint8_t { move, line, curve };
  Kind kind = Kind::move;
  Point to;
  Point control;  ///< of a quadratic curve
};

[[nodiscard]] std::vector<Contour> outline_of(const Text& text);

}  // namespace wend::render
