// Where the levels of an LDtk project lie, and which of them make the map.
#pragma once

#include <string_view>
#include <vector>

#include "formats/editors/linked_files.hpp"
#include "formats/editors/readers.hpp"

namespace wend::editors {

struct LdtkLevel {
  Element source;  ///< in the project, or in a file of its own
  std::string_view name;
  std::string_view world;
  std::size_t world_index = 0;
  bool in_a_row = false;  ///< its world is a linear one, whose levels have no place
  double depth = 0;
  double grid = 1;  ///< that of its finest IntGrid, in pixels
  Box box;          ///< in the world, moved to the nearest cell
  bool picked = true;
};

/// All the levels of the map's first file, which become its parts. Throws `LevelNeeded` if those
/// that are picked make neither one map nor floors that may be joined.
[[nodiscard]] std::vector<LdtkLevel> find_levels(EditorMap& map, LinkedFiles& files,
                                                 const LevelChoice& choice);

}  // namespace wend::editors
