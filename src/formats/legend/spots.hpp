#pragma once

#include <functional>

#include "formats/dossier.hpp"
#include "formats/legend/site.hpp"

namespace wend::editors {

/// Tells where each place of the maze stands in the map's files. The map must outlive it.
[[nodiscard]] std::function<Spot(Place)> spots_of(Site& site);

}  // namespace wend::editors
