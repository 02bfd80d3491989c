// The badges that are more than a letter on a disc or a square.
#pragma once

#include "render/picture/drawing.hpp"

namespace wend::render {

/// It fills a square of side 1 round 0,0.
[[nodiscard]] Drawing symbol_of(const Badge& badge);

}  // namespace wend::render
