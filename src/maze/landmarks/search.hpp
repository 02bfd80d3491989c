// The exact engine for spent keys, doors that want several, buttons, one-way cells and portals.
#pragma once

#include "core/budget.hpp"
#include "wend/maze.hpp"

namespace wend::landmarks {

/// The maze must have passed `validate`. An unsolvable maze is given no reason.
[[nodiscard]] Solution solve(const Maze& maze, Budget& budget);

}  // namespace wend::landmarks
