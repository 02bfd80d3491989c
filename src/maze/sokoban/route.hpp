// Turns the nodes of a solution back into steps.
#pragma once

#include <array>
#include <vector>

#include "maze/sokoban/board.hpp"
#include "maze/sokoban/nodes.hpp"
#include "maze/sokoban/symmetry.hpp"
#include "wend/core.hpp"

namespace wend::sokoban {

/// `meeting` has a node of each way, with one layout. Without a backward one, the forward one is at
/// the goal.
[[nodiscard]] Route route_through(const Board& board, const std::vector<Symmetry>& symmetries,
                                  const Nodes& nodes, std::array<NodeId, 2> meeting);

}  // namespace wend::sokoban
