// Paints drawings into pixels, with the Anti-Grain Geometry library.
#pragma once

#include <vector>

#include "render/picture/drawing.hpp"

namespace wend::render {

struct Raster {
  Raster(const Picture& picture, Theme colours, Checkpoint given = {});

  void paint(const Drawing& drawing);

  int width;
  int height;
  Theme theme;
  Checkpoint checkpoint;
  std::vector<Colour> pixels;  ///< row by row
};

}  // namespace wend::render
