// The shortest way into any of a level's traps, by one A* whose first move chooses the trap. From
// then on the walkers keep to its doors, and the heuristic knows nearly all that they must visit.
#pragma once

#include <span>

#include "core/budget.hpp"
#include "maze/analysis/traps.hpp"
#include "wend/explain.hpp"

namespace wend::analysis {

/// Shortens the route of `result`, or gives it one. Throws `Stopped` unless that is the shortest.
void search_traps(const SmallLevel& level, std::span<const NodeSet> traps, const Rules& rules,
                  Graph& graph, Budget& budget, SoftLock& result);

}  // namespace wend::analysis
