// Mazes for tests, and the plain search that every engine is held against.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "wend/maze.hpp"

namespace wend::testing {

/// A maze in the plain symbols, built without the readers.
Maze maze_of(const std::vector<std::string>& rows);

/// "eesw", for one walker.
Route route_of(const std::string& letters, int walker = 0);

/// Tells positions apart: the walkers' cells, the keys taken and the doors that count.
std::string position_of(const Maze& maze, const MazeWalk& walk);

/// Breadth-first search with the referee over every position.
std::optional<std::size_t> plain_fewest_steps(const Maze& maze);

}  // namespace wend::testing
