// Every position of a level that the referee lets a player reach: the truth that reports are
// compared with.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "wend/maze.hpp"

namespace wend::testing {

struct Positions {
  std::vector<MazeWalk> walks;  ///< each by a shortest route, nearest first
  std::vector<bool> winnable;

  explicit Positions(const Maze& maze);
  [[nodiscard]] std::optional<std::size_t> steps_to_softlock() const;
};

/// The position after a route that breaks no rule.
MazeWalk walked(const Maze& maze, const Route& route);

}  // namespace wend::testing
