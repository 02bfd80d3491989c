#pragma once

#include "core/budget.hpp"
#include "maze/landmarks/graph.hpp"
#include "maze/landmarks/rules.hpp"

namespace wend::landmarks {

/// Leaves out what no shortest route needs, and what every route does anyway. It keeps the fewest
/// steps to the goal, but not the ways to go wrong. The goal must be within `RelaxedReach`.
void reduce(Graph& graph, Rules& rules, Budget& budget);

}  // namespace wend::landmarks
