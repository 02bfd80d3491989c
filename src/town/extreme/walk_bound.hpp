// A bound on the cost under any tolls, from the walks that may use a street twice but are no longer
// than a route can be. It is loose where such a walk can repeat a loop that gains.
#pragma once

#include <optional>

#include "core/budget.hpp"
#include "wend/town.hpp"

namespace wend::extreme {

/// No route costs less, for the target `min`, or else more. Nothing if that is past floating point.
/// `rest` comes from `after_opening` and has a way through.
[[nodiscard]] std::optional<Number> walk_bound(const Town& rest, const Budget& budget);

}  // namespace wend::extreme
