#pragma once

#include <set>
#include <string>

#include "formats/legend/convert/canvas.hpp"

namespace wend::editors {

struct KeyTable {
  std::string lines;           ///< of `[keys]`
  std::set<Place> solid_keys;  ///< walls that those lines imply
};

/// Draws the keys and doors. They must be the first things on the canvas.
[[nodiscard]] KeyTable draw_keys_and_doors(const Maze& maze, TextCanvas& canvas);

}  // namespace wend::editors
