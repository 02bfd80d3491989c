// An upper bound on the sums of an additive town's routes, usually within reach of some route.
#pragma once

#include <vector>

#include "core/budget.hpp"
#include "town/grid.hpp"

namespace wend {

/// No route's sum is greater. `weights` is by `street_index`; the town has a way through.
[[nodiscard]] Number flow_bound(const Grid& grid, const std::vector<Number>& weights,
                                Budget& budget);

struct Flow {
  std::vector<bool> taken;  ///< by `street_index`; a street may be taken both ways
  Number bound;
};

/// The flow behind that bound, worked out to the end however long it takes.
[[nodiscard]] Flow heaviest_flow(const Grid& grid, const std::vector<Number>& weights,
                                 Budget& budget);

}  // namespace wend
