#include <array>

#include "core/text.hpp"
#include "render/characters.hpp"
#include "render/files/files.hpp"

namespace wend::render {
namespace {

std::string attribute(std::string_view name, std::string_view value) {
  return concat(' ', name, "=\"", value, '"');
}

std::string attribute(std::string_view name, double value) {
  return attribute(name, decimal(value, 2));
}

struct Element {
  std::string colour;
  std::string opacity;
  Checkpoint checkpoint;

  [[nodiscard]] std::string data_of(const std::vector<Path>& paths) const {
    return path_data(paths, 1, checkpoint);
  }
  [[nodiscard]] std::string filled() const { return attribute("fill", colour) + opacity; }
  [[nodiscard]] std::string stroked(double width) const {
    return attribute("stroke", colour) + attribute("stroke-width", width) + opacity;
  }

  std::string operator()(const Box& box) const {
    const Point corner = box.centre - box.size * 0.5;
    return concat("<rect", attribute("x", corner.x), attribute("y", corner.y),
                  attribute("width", box.size.x), attribute("height", box.size.y),
                  box.radius > 0 ? attribute("rx", box.radius) : "",
                  box.outline > 0 ? stroked(box.outline) : filled(), "/>\n");
  }
  std::string operator()(const Area& area) const {
    if (area.paths.empty()) return "";
    return concat("<path", attribute("d", data_of(area.paths)), filled(), "/>\n");
  }
  std::string operator()(const Line& line) const {
    if (line.paths.empty()) return "";
    return concat("<path", attribute("d", data_of(line.paths)), stroked(line.width), "/>\n");
  }
  std::string operator()(const Text& text) const {
    constexpr std::array anchors{"start", "middle", "end"};
    return concat("<text", attribute("x", text.anchor.x),
                  attribute("y", text.anchor.y + text.size * Text::drop),
                  attribute("font-size", text.size),
                  attribute("text-anchor", anchors[static_cast<std::size_t>(text.align)]),
                  text.bold ? attribute("font-weight", "bold") : "", filled(), '>',
                  as_markup(text.words), "</text>\n");
  }
};

}  // namespace

std::string to_svg(const Picture& picture, Theme theme, Checkpoint checkpoint) {
  const std::string size = attribute("width", picture.width) + attribute("height", picture.height);
  std::string svg =
      concat("<svg", attribute("xmlns", "http://www.w3.org/2000/svg"), size,
             attribute("viewBox", concat("0 0 ", picture.width, ' ', picture.height)),
             attribute("role", "img"), attribute("fill", "none"),
             attribute("stroke-linecap", "round"), attribute("stroke-linejoin", "round"),
             attribute("font-family", "'DejaVu Sans', Verdana, sans-serif"), ">\n<title>",
             as_markup(picture.title), "</title>\n<rect", size,
             attribute("fill", to_string(colour_of(Ink::paper, theme))), "/>\n");
  for (const Shape& shape : picture.drawing.shapes) {
    checkpoint();
    svg += std::visit(
        Element{to_string(colour_of(shape.ink, theme)),
                shape.opacity < 1 ? attribute("opacity", shape.opacity) : "", checkpoint},
        shape.figure);
  }
  return svg + "</svg>\n";
}

}  // namespace wend::render
