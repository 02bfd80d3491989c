// Routes from the heaviest flow. The flow is a trail from start to exit plus some loops, and if
// they all touch, an Euler trail walks the whole of it and so meets the bound. Loops that lie apart
// are patched in one at a time, as subtours are for a travelling salesman: the flow is made to take
// a street between two of its parts, and of a few such streets the one that loses least is kept.
#pragma once

#include <functional>
#include <vector>

#include "core/budget.hpp"
#include "town/grid.hpp"

namespace wend::extreme {

/// Gives `on_bound` sums that no route's exceeds, and then `on_route` some routes. True if the
/// last has the greatest sum and the fewest steps for it. `weights` is by `street_index`. The town
/// has a way through and allows revisits.
bool flow_routes(const Grid& grid, std::vector<Number> weights, const Budget& budget,
                 const std::function<void(const Number&)>& on_bound,
                 const std::function<void(Route)>& on_route);

}  // namespace wend::extreme
