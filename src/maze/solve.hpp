// The two halves of `solve`, for a caller that wants the position in which the route ends.
#pragma once

#include <functional>

#include "core/budget.hpp"
#include "core/replay.hpp"
#include "wend/maze.hpp"

namespace wend {

/// An engine's answer, which the referee has not seen yet.
[[nodiscard]] Solution find_route(const Maze& maze, const Limits& limits);

/// The same from a given engine, which need not know of `max_steps` or say why there is no route.
using MazeEngine = std::function<Solution(const Maze&, Budget&)>;
[[nodiscard]] Solution find_route(const Maze& maze, const Limits& limits, const MazeEngine& engine);

/// Replays an engine's route. Throws `InternalError` unless it is valid.
inline void confirm(MazeWalk& walk, const Route& route) {
  if (const Verdict verdict = walk.follow(route); !verdict.valid)
    refuse_found_route(verdict.reason);
}

inline MazeWalk confirm(const Maze& maze, const Route& route) {
  MazeWalk walk(maze);
  confirm(walk, route);
  return walk;
}

}  // namespace wend
