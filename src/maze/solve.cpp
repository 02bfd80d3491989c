#include "maze/solve.hpp"

#include <utility>

#include "core/budget.hpp"
#include "maze/analysis/unsolvable.hpp"
#include "maze/contraction/search.hpp"
#include "maze/landmarks/search.hpp"
#include "wend/maze.hpp"

namespace wend {

Solution find_route(const Maze& maze, const Limits& limits) {
  validate(maze);
  Budget budget(limits);
  std::optional<Solution> solution = contraction::solve(maze, budget);
  if (!solution) solution = landmarks::solve(maze, budget);
  if (solution->status == Status::unsolvable) solution->reason = analysis::why_unsolvable(maze);
  return std::move(*solution);
}

Solution solve(const Maze& maze, const Limits& limits) {
  Solution solution = find_route(maze, limits);
  if (solution.route) confirm(maze, *solution.route);
  return solution;
}

}  // namespace wend
