// An upper bound on the sums of an additive town whose routes are planar (see streets.hpp).
#pragma once

#include <vector>

#include "wend/town.hpp"

namespace wend {

[[nodiscard]] bool has_winding_bound(const Town& rest);

/// No route's sum is greater. `weights` is by `street_index`.
[[nodiscard]] Number winding_bound(const Town& rest, const std::vector<Number>& weights);

}  // namespace wend
