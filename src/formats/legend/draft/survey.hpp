// Puts the guessed walls on the map, to see what stands in them and what else may be wall.
#pragma once

#include <optional>
#include <vector>

#include "formats/legend/draft/sorts.hpp"

namespace wend::editors {

/// Narrows the selectors of walls and special floors that would also find what is plain floor.
void spare_floor(const EditorMap& map, std::vector<Sort>& sorts);

/// Sets `Sort::in_wall`, and doubts what stands in the way. If all things stand on a floor that
/// ends in cells with no tile at all, returns an entry for those cells.
[[nodiscard]] std::optional<DraftEntry> survey_walls(const EditorMap& map,
                                                     std::vector<Sort>& sorts);

}  // namespace wend::editors
