// The best order of the targets on any floor, by A* over (targets left, walkers' sites).
//
// Two rules thin out the moves. Both keep the shortest route that is least by (walker, length of
// move), compared move by move, since the changes below would make it less and no longer:
//
//   In passing.  No move goes past a target that could be visited on the way for nothing.
//   In turn.     After a walker has moved, an earlier walker makes only moves that this has just
//                made possible or shorter. Any other could have been made first.
#pragma once

#include "core/budget.hpp"
#include "maze/contraction/dominators.hpp"
#include "maze/contraction/task.hpp"

namespace wend::contraction {

[[nodiscard]] Plan search_graph(const SiteGraph& graph, const Dominators& dominators,
                                const Task& task, const Kernels& kernels, Budget& budget);

}  // namespace wend::contraction
