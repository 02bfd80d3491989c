// The engine for rules that change the board: A* from event to event.
//
//   positions  <-  abstraction  <-  monotone level
//                  without crates   with kept keys only, and the landmark engine's bounds
//
// Each level is searched with the distances of the next as its heuristic.
#pragma once

#include "core/budget.hpp"
#include "maze/events/event_graph.hpp"
#include "wend/maze.hpp"

namespace wend::events {

/// For a valid maze with `supported_rules`. An unsolvable maze is given no reason.
[[nodiscard]] Solution solve(const Maze& maze, Budget& budget);

}  // namespace wend::events
