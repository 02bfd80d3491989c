// The exact engine for spent keys, doors that want several, buttons, chests, one-way cells, portals
// and warps.
#pragma once

#include "core/budget.hpp"
#include "maze/rules.hpp"
#include "wend/maze.hpp"

namespace wend::landmarks {

/// For the search, its reductions and bounds, and `follow_order`.
inline constexpr MazeRules supported_rules =
    monotone_rules | MazeRules{MazeRule::chests, MazeRule::warps};

/// The maze must have passed `validate`. An unsolvable maze is given no reason.
[[nodiscard]] Solution solve(const Maze& maze, Budget& budget);

}  // namespace wend::landmarks
