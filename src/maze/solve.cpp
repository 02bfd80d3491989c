#include "core/budget.hpp"
#include "maze/level/search.hpp"
#include "wend/maze.hpp"

namespace wend {

Solution solve(const Maze& maze, const Limits& limits) {
  validate(maze);
  Budget budget(limits);
  return search_level(maze, budget);
}

}  // namespace wend
