// The steps that a player may be unable to take back.
#pragma once

#include <vector>

#include "core/budget.hpp"
#include "maze/analysis/engine.hpp"

namespace wend::analysis {

struct OneWayStep {
  Cell from = 0;
  Cell to = 0;
};

/// The steps that the opposite step does not undo: those on, off or along one-way cells, and
/// those through or off portals.
[[nodiscard]] std::vector<OneWayStep> one_way_steps(const Maze& maze, const Board& board,
                                                    Budget& budget);

/// Where the steps land that might lose the game. Both ends of each step must be nodes.
[[nodiscard]] std::vector<NodeId> risky_landings(const Rules& rules,
                                                 const std::vector<OneWayStep>& steps,
                                                 Budget& budget);

}  // namespace wend::analysis
