// `Maze::max_steps` changes no shortest route, so no engine has to know of it.
#pragma once

#include <cstddef>

#include "core/text.hpp"
#include "wend/maze.hpp"

namespace wend {

[[nodiscard]] inline Maze without_step_limit(Maze maze) {
  maze.max_steps.reset();
  return maze;
}

/// Makes an answer that was found without the limit one with it. Returns whether that makes the
/// maze unsolvable.
inline bool impose_step_limit(Solution& solution, std::size_t most) {
  if (solution.route && solution.route->size() > most) solution.route.reset();
  if (solution.lower_bound <= most) return false;
  solution.reason =
      concat("the shortest route has ", solution.status == Status::solved ? "" : "at least ",
             counted(solution.lower_bound, "step"), ", and at most ", most,
             most == 1 ? " is" : " are", " allowed");
  solution.status = Status::unsolvable;
  solution.lower_bound = 0;
  return true;
}

}  // namespace wend
