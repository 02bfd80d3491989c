// Several Tiled maps as one: those of a `.world` file, or the floors of a dungeon.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/editors/readers.hpp"

namespace wend::editors {

struct WorldMap {
  std::string name;  ///< as the world gives it
  std::string path;
  Point corner;
  Element source;  ///< what names it
};

/// Those that it lists, and then those in its folder that fit its patterns.
[[nodiscard]] std::vector<WorldMap> maps_of_world(Element world, const ReadOptions& options);
[[nodiscard]] std::vector<WorldMap> maps_as_floors(const std::vector<std::string>& paths,
                                                   Element source);

/// Maps that touch join. One that covers another is on the next floor.
void read_tiled_maps(EditorMap& whole, LinkedFiles& files, const std::vector<WorldMap>& maps,
                     const LevelChoice& choice);

/// The paths without the folder that all of them share.
[[nodiscard]] std::vector<std::string> short_names(const std::vector<std::string>& paths);

}  // namespace wend::editors
