#pragma once

#include "formats/editors/editor_map.hpp"
#include "formats/legend/cover.hpp"
#include "formats/legend/legend.hpp"
#include "wend/maze.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// The finest grid of the layers that give walls, so that neither a wall is lost nor a fine layer
/// of decoration multiplies the steps.
[[nodiscard]] CellGrid grid_for(Legend& legend, const EditorMap& map);

/// The maze that a legend makes of a map, with the start, exit and goal of `options` in place of
/// its own. The legend's bare strings must have been bound. The options must have a dossier,
/// which the map must not be gone before.
[[nodiscard]] Maze apply_legend(Legend& legend, const EditorMap& map, const ReadOptions& options);

}  // namespace wend::editors
