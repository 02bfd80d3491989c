#pragma once

#include <cstddef>

#include "maze/tiles.hpp"

namespace wend::render {

/// Calls `found(first, last)` for each longest run of cells in a direction that pass the test.
template <typename Test, typename Found>
void for_each_run(const Maze& maze, Direction direction, Test test, Found found) {
  for (std::size_t cell = 0; cell < maze.tiles.size(); ++cell) {
    const Place first = place_of(maze, cell);
    if (!test(first) || test(neighbour(first, opposite(direction)))) continue;
    Place last = first;
    while (test(neighbour(last, direction))) last = neighbour(last, direction);
    found(first, last);
  }
}

}  // namespace wend::render
