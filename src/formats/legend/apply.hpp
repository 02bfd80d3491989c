#pragma once

#include "formats/editors/editor_map.hpp"
#include "formats/legend/legend.hpp"
#include "wend/maze.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// The maze that a legend makes of a map, with the start, exit and goal of `options` in place of
/// its own. The legend's bare strings must have been bound.
[[nodiscard]] Maze apply_legend(Legend& legend, const EditorMap& map, const ReadOptions& options);

}  // namespace wend::editors
