#include "render/files/raster.hpp"

#include <agg_conv_curve.h>
#include <agg_conv_stroke.h>
#include <agg_path_storage.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_rounded_rect.h>
#include <agg_scanline_u.h>

#include <algorithm>
#include <span>

#include "render/picture/font.hpp"

namespace wend::render {
namespace {

static_assert(sizeof(Colour) == 3, "the pixels are handed to libraries as bytes");

using Rasterizer = agg::rasterizer_scanline_aa<>;

/// Adds the outline of a figure to the rasterizer.
struct Tracer {
  Rasterizer& rasterizer;
  Checkpoint checkpoint;

  template <typename Source>
  void stroke(Source& source, double width) const {
    agg::conv_stroke<Source> edge(source);
    edge.width(width);
    edge.approximation_scale(2);
    edge.line_cap(agg::round_cap);
    edge.line_join(agg::round_join);
    edge.inner_join(agg::inner_round);
    rasterizer.add_path(edge);
  }

  template <typename Trace>
  void for_each_stored(const std::vector<Path>& paths, const Trace& trace) const {
    agg::path_storage storage;
    for (const Path& path : paths) {
      checkpoint();
      storage.remove_all();
      storage.move_to(path.front().x, path.front().y);
      for (const Point point : std::span(path).subspan(1)) storage.line_to(point.x, point.y);
      trace(storage);
    }
  }

  void operator()(const Box& box) const {
    const Point near = box.centre - box.size * 0.5;
    const Point far = near + box.size;
    agg::rounded_rect outline(near.x, near.y, far.x, far.y, box.radius);
    outline.approximation_scale(4);
    if (box.outline > 0) {
      stroke(outline, box.outline);
    } else {
      rasterizer.add_path(outline);
    }
  }
  void operator()(const Area& area) const {
    for_each_stored(area.paths, [&](agg::path_storage& path) { rasterizer.add_path(path); });
  }
  void operator()(const Line& line) const {
    for_each_stored(line.paths, [&](agg::path_storage& path) { stroke(path, line.width); });
  }
  void operator()(const Text& text) const {
    constexpr double least_pixels = 3;  // smaller letters are smudges, and slow to trace
    if (text.size < least_pixels) return;
    agg::path_storage storage;
    for (const auto& [kind, to, control] : outline_of(text)) {
      if (kind == Contour::Kind::move) storage.move_to(to.x, to.y);
      if (kind == Contour::Kind::line) storage.line_to(to.x, to.y);
      if (kind == Contour::Kind::curve) storage.curve3(control.x, control.y, to.x, to.y);
    }
    agg::conv_curve<agg::path_storage> curves(storage);
    curves.approximation_scale(4);
    rasterizer.add_path(curves);
  }
};

/// AGG's own pixel formats would fill their colour tables at every start of the program.
void blend(Raster& raster, const agg::scanline_u8& row, Colour colour, double opacity) {
  if (row.y() < 0 || row.y() >= raster.height) return;
  const auto alpha = static_cast<int>(opacity * 256);
  const std::span pixels = std::span(raster.pixels).subspan(row.y() * raster.width, raster.width);
  for (const auto& run : std::span(row.begin(), row.num_spans())) {
    for (int x = std::max<int>(run.x, 0); x < std::min(run.x + run.len, raster.width); ++x) {
      const int share = run.covers[x - run.x] * alpha / 256;
      const auto mixed = [&](int under, int over) {
        return static_cast<std::uint8_t>((under * (255 - share) + over * share + 127) / 255);
      };
      Colour& pixel = pixels[x];
      pixel = share == 255 ? colour
                           : Colour{mixed(pixel.red, colour.red), mixed(pixel.green, colour.green),
                                    mixed(pixel.blue, colour.blue)};
    }
  }
}

}  // namespace

Raster::Raster(const Picture& picture, Theme colours, Checkpoint given)
    : width(picture.width),
      height(picture.height),
      theme(colours),
      checkpoint(given),
      pixels(static_cast<std::size_t>(width) * height, colour_of(Ink::paper, theme)) {
  paint(picture.drawing);
}

void Raster::paint(const Drawing& drawing) {
  agg::scanline_u8 row;
  // Past this many blocks of edges AGG would silently drop the rest of a figure.
  Rasterizer rasterizer(1U << 20U);
  rasterizer.clip_box(0, 0, width, height);
  for (const Shape& shape : drawing.shapes) {
    checkpoint();
    rasterizer.reset();
    std::visit(Tracer{rasterizer, checkpoint}, shape.figure);
    if (!rasterizer.rewind_scanlines()) continue;
    row.reset(rasterizer.min_x(), rasterizer.max_x());
    const Colour colour = colour_of(shape.ink, theme);
    while (rasterizer.sweep_scanline(row)) blend(*this, row, colour, shape.opacity);
  }
}

}  // namespace wend::render
