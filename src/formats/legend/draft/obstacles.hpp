// Finds what a draft would walk through, though the level may turn on it.
#pragma once

#include <vector>

#include "formats/legend/draft/sorts.hpp"
#include "formats/legend/ground.hpp"

namespace wend::editors {

/// Leaves to the user each floor or ignored sort that may be solid, and that stands in the way.
void doubt_obstacles(const EditorMap& map, std::vector<Sort>& sorts, Ground& ground);

}  // namespace wend::editors
