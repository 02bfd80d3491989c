// Where in a maze things may stand.
#pragma once

#include <string>
#include <string_view>

#include "wend/maze.hpp"

namespace wend {

/// Throws `Error`: the thing is in a wall or outside the map.
[[noreturn]] void refuse_ground(const Maze& maze, Place place, const std::string& thing);
void require_ground(const Maze& maze, Place place, std::string_view thing);

/// Throws `Error` if two things share a cell that cannot. Keys and doors must be on the map.
void validate_cells(const Maze& maze);

}  // namespace wend
