#pragma once

#include "core/budget.hpp"
#include "maze/level/graph.hpp"
#include "maze/level/rules.hpp"

namespace wend::level {

/// Leaves out what no shortest route needs, and what every route does anyway. It keeps the fewest
/// steps to the goal, but not the ways to go wrong. The goal must be within `Reach`.
void reduce(Graph& graph, Rules& rules, Budget& budget);

}  // namespace wend::level
