// The textbook searches, as references for mazes that are too big for the plain search.
#pragma once

#include <cstddef>
#include <optional>

#include "maze/textbook/textbook.hpp"

namespace wend::testing {

/// Nothing if there is no route. Throws `Stopped` if memory runs out.
inline std::optional<std::size_t> fewest_steps_by(textbook::Method method, const Maze& maze) {
  const Limits limits;
  Budget budget(limits);
  const Solution solution = textbook::solve(maze, method, budget);
  if (solution.status == Status::stopped) throw Stopped(solution.reason);
  return solution.route ? std::optional(solution.route->size()) : std::nullopt;
}

inline std::optional<std::size_t> dijkstra_fewest_steps(const Maze& maze) {
  return fewest_steps_by(textbook::Method::dijkstra, maze);
}

inline std::optional<std::size_t> spanning_tree_fewest_steps(const Maze& maze) {
  return fewest_steps_by(textbook::Method::astar, maze);
}

}  // namespace wend::testing
