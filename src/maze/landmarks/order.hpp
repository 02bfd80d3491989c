#pragma once

#include <vector>

#include "core/budget.hpp"
#include "maze/order.hpp"

namespace wend::landmarks {

/// Gives all but the legs, for a maze with `supported_rules`. Throws `Stopped`.
[[nodiscard]] OrderVerdict follow_order(const Maze& maze, const std::vector<OrderEntry>& entries,
                                        Passing passing, Budget& budget);

}  // namespace wend::landmarks
