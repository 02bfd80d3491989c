#include "render/picture/font.hpp"

#include <cmath>
#include <span>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "render/characters.hpp"
#include "render/embedded.hpp"

namespace wend::render {
namespace {

stbtt_fontinfo open_font(std::string_view file) {
  stbtt_fontinfo font{};
  if (stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(file.data()), 0) == 0) {
    throw Error("the font that wend was built with is no TrueType font");
  }
  return font;
}

const stbtt_fontinfo* font_of(bool bold) {
  static const stbtt_fontinfo regular_font = open_font(embedded::regular_font());
  static const stbtt_fontinfo bold_font = open_font(embedded::bold_font());
  return bold ? &bold_font : &regular_font;
}

double scale_of(const stbtt_fontinfo* font, double size) {
  return size * stbtt_ScaleForMappingEmToPixels(font, 1);
}

int advance_of(const stbtt_fontinfo* font, char32_t character) {
  int advance = 0;
  stbtt_GetCodepointHMetrics(font, static_cast<int>(character), &advance, nullptr);
  return advance;
}

}  // namespace

bool font_has(char32_t character) {
  const auto code = static_cast<int>(character);
  return stbtt_FindGlyphIndex(font_of(true), code) != 0 && advance_of(font_of(true), character) > 0;
}

double text_width(std::string_view words, double size, bool bold) {
  double width = 0;
  for (const char32_t character : characters_of(words)) {
    width += advance_of(font_of(bold), character);
  }
  return width * scale_of(font_of(bold), size);
}

std::vector<Contour> outline_of(const Text& text) {
  const stbtt_fontinfo* font = font_of(text.bold);
  const double scale = scale_of(font, text.size);
  const double lead =
      text_width(text.words, text.size, text.bold) * static_cast<int>(text.align) / 2;
  // A baseline between two rows of pixels would blur the letters.
  Point pen{text.anchor.x - lead, std::round(text.anchor.y + text.size * Text::drop)};
  std::vector<Contour> outline;
  for (const char32_t character : characters_of(text.words)) {
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetCodepointShape(font, static_cast<int>(character), &vertices);
    for (const stbtt_vertex& vertex : std::span(vertices, static_cast<std::size_t>(count))) {
      Contour piece{.to = pen + Point{vertex.x * scale, -vertex.y * scale}};
      if (vertex.type == STBTT_vline) piece.kind = Contour::Kind::line;
      if (vertex.type == STBTT_vcurve) {
        piece.kind = Contour::Kind::curve;
        piece.control = pen + Point{vertex.cx * scale, -vertex.cy * scale};
      }
      outline.push_back(piece);
    }
    stbtt_FreeShape(font, vertices);
    pen.x += advance_of(font, character) * scale;
  }
  return outline;
}

}  // namespace wend::render
