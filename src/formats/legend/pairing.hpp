// Decides which keys open which doors, and which portals lead where. It gives each piece its role.
#pragma once

#include <array>
#include <vector>

#include "formats/legend/pieces.hpp"

namespace wend::editors {

/// One kind of key in the maze. A rule that pairs by a field gives several.
struct Lock {
  const KeyRule* rule = nullptr;
  KeyKind kind;
  std::vector<const Piece*> keys;
  std::vector<const Piece*> doors;
};

using PortalEnds = std::array<const Piece*, 2>;

[[nodiscard]] std::vector<Lock> pair_locks(const Legend& legend, const EditorMap& map,
                                           const CellGrid& grid, Inventory& inventory);

[[nodiscard]] std::vector<PortalEnds> pair_portals(const Legend& legend, const EditorMap& map,
                                                   const CellGrid& grid, Inventory& inventory);

}  // namespace wend::editors
