// Reads routes out of a table that has kept its history, by going back from the last stage to the
// first. Every cell that is not empty leads all the way back, so there are no dead ends.
#pragma once

#include <functional>

#include "core/random.hpp"
#include "town/sweep/semirings.hpp"
#include "town/sweep/table.hpp"

namespace wend::sweep {

/// Passes on each route until `take` returns false. The first is one of the cheapest.
/// The table has one final row, with a route in it, and is of `semiring`.
void trace_all(const Table& table, const MinPlus& semiring,
               const std::function<bool(const Route&)>& take);

/// One route, exactly uniform. The table has one final row, with a route in it, and is of counts.
[[nodiscard]] Route trace_random(const Table& table, Random& random);

}  // namespace wend::sweep
