// What a reader accepts goes on into the solvers, whose answers must agree with the referee.
#pragma once

#include <cstddef>

#include "harness.hpp"
#include "wend/explain.hpp"

namespace wend::fuzz {

/// Larger puzzles would leave little time for the readers.
inline constexpr std::size_t most_cells_to_solve = 2'000;

inline Limits brief_limits() { return {.seconds = 0.02, .memory_bytes = 64U << 20U, .threads = 1}; }

template <typename MazeOrTown>
void require_sound(const MazeOrTown& puzzle, const Solution& solution) {
  require(solution.status != Status::solved || solution.route, "a solved puzzle has a route");
  require(solution.status != Status::unsolvable || !solution.route, "an unsolvable one has none");
  if (!solution.route) return;
  require(check(puzzle, *solution.route).valid, "the referee accepts the route");
  require(solution.lower_bound <= solution.route->size(), "no route beats the lower bound");
}

inline void run_solvers(const Maze& maze) {
  if (maze.tiles.size() > most_cells_to_solve) return;
  const MazeReport report = explain(maze, brief_limits());
  require_sound(maze, report.solution);
  if (report.softlock.route)
    require(!check(maze, *report.softlock.route).broken_step, "a soft-lock can be walked into");
}

inline void run_solvers(const Town& town) {
  if (static_cast<std::size_t>(town.width) * town.height > most_cells_to_solve) return;
  const Solution solution = solve(town, brief_limits());
  require_sound(town, solution);
  const Count routes = count(town, brief_limits());
  if (routes.total && solution.status != Status::stopped)
    require((*routes.total > 0) == solution.route.has_value(), "solve and count agree");
}

}  // namespace wend::fuzz
