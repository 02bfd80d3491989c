// Guesses which portals and warps lead where.
#pragma once

#include <vector>

#include "formats/legend/draft/sorts.hpp"

namespace wend::editors {

struct PortalGuess {
  DraftEntries portals;
  DraftEntries warps;
  DraftEntries stairs;
};

/// It changes the role of the sorts that it takes for the ends of warps, or can make nothing of.
[[nodiscard]] PortalGuess guess_portals(std::vector<Sort>& sorts, bool has_floors);

}  // namespace wend::editors
