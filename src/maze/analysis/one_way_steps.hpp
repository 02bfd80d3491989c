// The steps that a player may be unable to take back.
#pragma once

#include <string>
#include <vector>

#include "core/budget.hpp"
#include "maze/analysis/engine.hpp"

namespace wend::analysis {

struct OneWayStep {
  Cell from = 0;
  Cell to = 0;
};

/// The steps that the opposite step does not undo: those on, off or along one-way cells, and
/// those through or off portals and warps.
[[nodiscard]] std::vector<OneWayStep> one_way_steps(const Maze& maze, const Board& board,
                                                    Budget& budget);

[[nodiscard]] std::vector<Cell> ends_of(const std::vector<OneWayStep>& steps);

/// The one-way cell, portal or warp that keeps a step from being undone.
[[nodiscard]] Place passage_of(const Maze& maze, OneWayStep step);
/// "the one-way cell at 3,1", "the portal at 3,1"
[[nodiscard]] std::string describe_passage(const Maze& maze, Place place);

/// Where the steps land that might lose the game. Both ends of each step must be nodes.
[[nodiscard]] std::vector<NodeId> risky_landings(const Rules& rules,
                                                 const std::vector<OneWayStep>& steps,
                                                 Budget& budget);

}  // namespace wend::analysis
