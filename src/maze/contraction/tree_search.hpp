// The best order of the targets in a forest.
//
// First each walker's last target is chosen; the bound rules out most. After that nearly every move
// is forced, by two exchange arguments about a branch that hangs off the walker's node:
//
//   Now.    If the branch needs no target that is left outside it, and does not hold the walker's
//           end, do all of it now. Any route's trips into it can be joined and moved here at no
//           cost, and the keys come earlier.
//   Later.  Otherwise it will be entered again, so enter it only if it offers a target that
//           something outside it waits for. Any other trip can be put off and joined to the next.
//
// A* handles the choices that remain. Walkers ignore doors between targets: only a visit has to
// wait its turn, and the way to a target whose turn has come is open.
#pragma once

#include "core/budget.hpp"
#include "maze/contraction/precedence.hpp"
#include "maze/contraction/task.hpp"

namespace wend::contraction {

[[nodiscard]] Plan search_forest(const Forest& forest, const Precedence& precedence,
                                 const Task& task, Budget& budget);

}  // namespace wend::contraction
