#pragma once

#include "core/budget.hpp"
#include "wend/maze.hpp"

namespace wend {

/// The exact engine for all rules. The maze must have passed `validate`.
[[nodiscard]] Solution search_level(const Maze& maze, Budget& budget);

}  // namespace wend
