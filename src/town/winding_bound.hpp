// An upper bound on the sums of an additive town whose routes are planar (see streets.hpp).
#pragma once

#include <vector>

#include "wend/town.hpp"

namespace wend {

/// No route's sum is greater. `weights` is by `street_index`; the town is at least 2 x 2.
[[nodiscard]] Number winding_bound(const Town& rest, const std::vector<Number>& weights);

}  // namespace wend
