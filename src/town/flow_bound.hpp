// An upper bound on the sums of an additive town's routes, usually within reach of some route.
#pragma once

#include <vector>

#include "core/budget.hpp"
#include "town/grid.hpp"

namespace wend {

/// No route's sum is greater. `weights` is by `street_index`; the town has a way through.
[[nodiscard]] Number flow_bound(const Grid& grid, const std::vector<Number>& weights,
                                Budget& budget);

}  // namespace wend
