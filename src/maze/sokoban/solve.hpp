// The engine for Sokoban: one walker pushes crates on to targets. See docs/sokoban-method.md.
#pragma once

#include <optional>

#include "core/budget.hpp"
#include "maze/rules.hpp"
#include "wend/maze.hpp"

namespace wend::sokoban {

inline constexpr MazeRules supported_rules{MazeRule::crates, MazeRule::goal_targets};

/// The maze must have passed `validate`. Nothing if it has keys or doors, or too large a floor.
/// An unsolvable maze is given no reason.
[[nodiscard]] std::optional<Solution> solve(const Maze& maze, Budget& budget);

}  // namespace wend::sokoban
