// A route from the heaviest flow. The flow is a trail from start to exit plus some loops, and if
// they all touch, an Euler trail walks the whole of it and so meets the bound. Loops that lie apart
// are patched in, as subtours are for a travelling salesman: one more unit of flow round a block
// between two parts joins them, and the blocks where that loses least are tried first.
#pragma once

#include <vector>

#include "core/budget.hpp"
#include "town/grid.hpp"

namespace wend::extreme {

struct FlowRoute {
  Route route;
  Number bound;         ///< no route's sum is greater
  bool proved = false;  ///< the route has that sum, and none with it is shorter
};

/// `weights` is by `street_index`. The town has a way through and allows revisits.
[[nodiscard]] FlowRoute flow_route(const Grid& grid, std::vector<Number> weights, Budget& budget);

}  // namespace wend::extreme
