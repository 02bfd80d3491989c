// Simulated annealing of a route's cost, under any tolls. A move lays a few steps anew between the
// same two crossings, or walks a loop the other way. The steps after it are one affine map, so a
// move is judged without walking them. A loss is accepted by its share of the whole cost, which
// settles the streets that matter most first. Costs are in floating point: the caller compares them
// exactly.
#pragma once

#include <cstdint>

#include "core/budget.hpp"
#include "wend/town.hpp"

namespace wend::extreme {

/// A route near `route` that may be closer to the target, `min` or `max`. `heat` is the share of
/// the cost that the first moves may lose. `rest` comes from `after_opening`.
[[nodiscard]] Route anneal(const Town& rest, const Route& route, double heat, std::uint64_t moves,
                           const Budget& budget);

}  // namespace wend::extreme
