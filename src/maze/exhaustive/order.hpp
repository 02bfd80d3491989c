#pragma once

#include <vector>

#include "core/budget.hpp"
#include "maze/exhaustive/position_graph.hpp"
#include "maze/order.hpp"

namespace wend::exhaustive {

/// Gives all but the legs, and leaves `max_steps` to the caller. Throws `Stopped`.
[[nodiscard]] OrderVerdict follow_order(PositionGraph& graph,
                                        const std::vector<OrderEntry>& entries, Passing passing,
                                        Budget& budget);

}  // namespace wend::exhaustive
