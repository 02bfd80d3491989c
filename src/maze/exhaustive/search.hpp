#pragma once

#include "core/budget.hpp"
#include "wend/maze.hpp"

namespace wend::exhaustive {

/// Uniform-cost search over every position. It takes any maze that has passed `validate`, but
/// leaves `max_steps` and the reason for an unsolvable maze to the caller.
[[nodiscard]] Solution solve(const Maze& maze, Budget& budget);

}  // namespace wend::exhaustive
