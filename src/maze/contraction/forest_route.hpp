#pragma once

#include "maze/contraction/forest.hpp"
#include "maze/contraction/tour.hpp"

namespace wend::fast {

/// The steps that make a tour's visits, copied a corridor at a time.
[[nodiscard]] Route route_through(const Forest& forest, const Tour& tour);

}  // namespace wend::fast
