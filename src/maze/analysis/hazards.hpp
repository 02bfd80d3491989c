// The steps that a player may be unable to take back.
#pragma once

#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/rules.hpp"

namespace wend::level {

struct Hop {
  Cell from = 0;
  Cell to = 0;
};

/// The steps that the opposite step does not undo: those on, off or along one-way cells, and
/// those through or off portals.
[[nodiscard]] std::vector<Hop> one_way_hops(const Maze& maze, const Board& board, Budget& budget);

/// Where the hops land that might lose the game. Both ends of each hop must be nodes.
[[nodiscard]] std::vector<NodeId> risky_landings(const Rules& rules, const std::vector<Hop>& hops,
                                                 Budget& budget);

}  // namespace wend::level
